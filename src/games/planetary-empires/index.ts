import type { View } from '../../campaign/view.ts';
import { setDateCommand } from '../../engine/battles/dates.ts';
import { pastCorrections } from '../../engine/battles/past-corrections.ts';
import { recordResultsCommand } from '../../engine/battles/past-results.ts';
import type { CommandOf, PromptsOf } from '../../engine/contract/command.ts';
import type { RuleSet } from '../../engine/contract/rule-set.ts';
import { forecasting } from './bot/forecasting.ts';
import { apply } from './rules/apply.ts';
import { archive } from './rules/archive.ts';
import { lists } from './rules/battles/army-lists.ts';
import { arrange, callOff, duels } from './rules/battles/battles.ts';
import { spendBonus } from './rules/battles/bonus.ts';
import { report } from './rules/battles/results.ts';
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
import { describeOption } from './rules/rulebook/house-rules.ts';
import { rulebook } from './rules/rulebook/rulebook.ts';
import { samples } from './rules/samples.ts';
import { newSetupSchema, start, type Setup } from './rules/setup.ts';
import type { State } from './rules/state.ts';
import { go } from './rules/turns.ts';
import { bookkeeping } from './rules/views/bookkeeping.ts';
import { describe, describeProposal } from './rules/views/chronicle.ts';
import { battleSummary, territory } from './rules/views/digest.ts';
import { reporting } from './rules/views/reporting.ts';
import { position, view, type PlanetaryBoard } from './rules/views/view.ts';
import { pace, waits } from './rules/views/waits.ts';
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
  'set-date': setDateCommand<State>((_state, { players }) => players),
  ...duels.answers,
  'end-round': endRound,
  conquer,
  build,
  pass,
  'drop-out': dropOut,
  'open-map': openMap,
  'edit-map': editMap,
  'record-results': recordResultsCommand(bookkeeping),
  ...pastCorrections(bookkeeping),
  'end-campaign': endCampaign,
};

export type PlanetaryView = View<PlanetaryBoard, PromptsOf<typeof commands>>;
export type PlanetaryCommand = CommandOf<typeof commands>;

export const planetaryEmpires: RuleSet<State, OwnEvent, Setup> = {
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
  go,
  position,
  waits,
  pace,
  view,
  describe,
  describeProposal,
  describeOption,
  battleSummary,
  territory,
  reporting,
  bookkeeping,
  lists,
  archive,
  forecasting,
  rulebook,
  samples,
};
