import type { View } from '../../campaign/view.ts';
import type { CommandOf, PromptsOf } from '../../engine/contract/command.ts';
import { defineRuleSet } from '../../engine/contract/define-rule-set.ts';
import { standardCommands } from '../../engine/contract/standard-commands.ts';
import { armyName, matchRow } from '../shared/rules/army-chart.ts';
import { MORAL_WINS } from '../shared/rules/result.ts';
import { forecasting } from './bot/forecasting.ts';
import { apply } from './rules/apply.ts';
import { archive } from './rules/archive.ts';
import { arrange, battleRules, callOff, report } from './rules/battles/battles.ts';
import { spendBonus } from './rules/battles/bonus.ts';
import { award, correctResult } from './rules/battles/rulings.ts';
import { build, conquer } from './rules/end-of-round/attempts.ts';
import { duringAttempts, endRound, pass } from './rules/end-of-round/end-of-round.ts';
import type { OwnEvent } from './rules/events.ts';
import { afterDraft, claim, claimRest, dealTiles, startDraft } from './rules/map/draft.ts';
import { editMap } from './rules/map/editing.ts';
import { afterLaying, layRest, layTile, startLaying } from './rules/map/laying.ts';
import { drawMap, generateMap } from './rules/map/map-making.ts';
import { afterPlacing, placePiece, placeRest, startPlacing } from './rules/map/placing.ts';
import { optionsSchema } from './rules/options.ts';
import { dropOut } from './rules/players/dropouts.ts';
import { changeArmy, join, setOptions } from './rules/players/joining.ts';
import { openMap } from './rules/players/newcomers.ts';
import { withTeams } from './rules/players/teams.ts';
import { describeOption } from './rules/rulebook/house-rules.ts';
import { rulebook } from './rules/rulebook/rulebook.ts';
import { samples } from './rules/samples.ts';
import { newSetupSchema, start, type Setup } from './rules/setup.ts';
import type { State } from './rules/state.ts';
import { go } from './rules/turns.ts';
import { battleSummary, describe, describeProposal } from './rules/views/chronicle.ts';
import { reporting } from './rules/views/reporting.ts';
import { position, view, type PlanetaryBoard } from './rules/views/view.ts';
import { waits } from './rules/views/waits.ts';
import { standings } from './rules/winning/ranking.ts';
import { endCampaign, victory } from './rules/winning/victory.ts';

const commands = {
  join,
  'change-army': changeArmy,
  'set-options': setOptions,
  'generate-map': generateMap,
  'draw-map': drawMap,
  'start-laying': startLaying,
  'lay-tile': layTile,
  'lay-rest': layRest,
  'start-placing': startPlacing,
  'place-piece': placePiece,
  'place-rest': placeRest,
  'start-draft': startDraft,
  claim,
  'claim-rest': claimRest,
  'deal-tiles': dealTiles,
  arrange,
  'spend-bonus': spendBonus,
  report,
  'call-off': callOff,
  award,
  'correct-result': correctResult,
  ...standardCommands(battleRules, MORAL_WINS),
  'end-round': endRound,
  conquer,
  build,
  pass,
  'drop-out': dropOut,
  'open-map': openMap,
  'edit-map': editMap,

  'end-campaign': endCampaign,
};

export type PlanetaryView = View<PlanetaryBoard, PromptsOf<typeof commands>>;
export type PlanetaryCommand = CommandOf<typeof commands>;

export const planetaryEmpires = defineRuleSet<State, OwnEvent, Setup>({
  id: 'planetary-empires',
  name: 'Planetary Empires',
  summary:
    'Every player builds an empire of hex tiles. Win battles, roll to take tiles, and hold ten to win.',
  setup: newSetupSchema,
  optionsSchema,
  commands,
  start,
  consequences: (state, dice) =>
    victory(state) ??
    afterLaying(state, dice) ??
    afterPlacing(state) ??
    afterDraft(state) ??
    duringAttempts(state, dice) ??
    [],
  apply,
  withOptions: withTeams,
  go,
  position,
  waits,
  pace: { drafts: true },
  view,
  describe,
  describeProposal,
  describeOption,
  battleSummary,
  margin: MORAL_WINS,
  standings,
  reporting,
  armies: {
    matching: ({ options }, name) => matchRow(options.armyChart, name)?.name,
    nameOf: ({ options }, army) => armyName(options.armyChart, army),
    clause: 'P16',
    listsInBattles: true,
  },
  archive,
  forecasting,
  rulebook,
  samples,
});
