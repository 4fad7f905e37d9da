import type { View } from '../../campaign/view.ts';
import { setDateCommand } from '../../engine/battles/dates.ts';
import { pastCorrections } from '../../engine/battles/past-corrections.ts';
import { recordResultsCommand } from '../../engine/battles/past-results.ts';
import type { CommandOf, PromptsOf } from '../../engine/contract/command.ts';
import type { RuleSet } from '../../engine/contract/rule-set.ts';
import { forecasting } from './bot/forecasting.ts';
import { apply } from './rules/apply.ts';
import { archive } from './rules/archive.ts';
import { armyNamed } from './rules/armies/armies.ts';
import { deploy } from './rules/armies/deployment.ts';
import { recordService, registerList } from './rules/armies/detachments.ts';
import {
  changeArmy,
  drawMap,
  dropOut,
  generateMap,
  join,
  setOptions,
  startDeployment,
} from './rules/armies/joining.ts';
import { nameCommanders, pickDetachments } from './rules/battles/picking.ts';
import { revealPlan, sealPlan, spoiledByHindsight } from './rules/battles/plans.ts';
import { pace, waits } from './rules/deadlines/waits.ts';
import type { OwnEvent } from './rules/events.ts';
import { editMap } from './rules/map/editing.ts';
import { attack } from './rules/moving/attacks.ts';
import { rollFlanker } from './rules/moving/cordon.ts';
import { move, pass, rollInitiative } from './rules/moving/moving.ts';
import { optionsSchema } from './rules/options.ts';
import { nextStep } from './rules/progress.ts';
import { correctResult } from './rules/results/corrections.ts';
import { advance, afterBattle, retreat } from './rules/results/ground.ts';
import { answers, concede, proposeSize, report } from './rules/results/results.ts';
import { award, callOff } from './rules/results/rulings.ts';
import { rulebook } from './rules/rulebook.ts';
import { samples } from './rules/samples.ts';
import { setupSchema, start, type Setup } from './rules/setup.ts';
import type { State } from './rules/state.ts';
import { go } from './rules/turns.ts';
import { endCampaign, victory } from './rules/victory.ts';
import { bookkeeping } from './rules/views/bookkeeping.ts';
import { describeProposal } from './rules/views/chronicle-battles.ts';
import { describe } from './rules/views/chronicle.ts';
import { battleSummary, playersIn, territory } from './rules/views/digest.ts';
import { reporting } from './rules/views/reporting.ts';
import { position, view, type GibraltarBoard } from './rules/views/view.ts';

const commands = {
  join,
  'drop-out': dropOut,
  'change-army': changeArmy,
  'set-options': setOptions,
  'register-list': registerList,
  'record-service': recordService,
  'generate-map': generateMap,
  'draw-map': drawMap,
  'start-deployment': startDeployment,
  deploy,
  'roll-initiative': rollInitiative,
  move,
  pass,
  attack,
  'propose-size': proposeSize,
  'name-commanders': nameCommanders,
  'pick-detachments': pickDetachments,
  'seal-plan': sealPlan,
  'reveal-plan': revealPlan,
  'roll-flanker': rollFlanker,
  concede,
  report,
  award,
  'call-off': callOff,
  'correct-result': correctResult,
  'set-date': setDateCommand<State>(playersIn),
  ...answers,
  retreat,
  advance,
  'edit-map': editMap,
  'record-results': recordResultsCommand(bookkeeping),
  ...pastCorrections(bookkeeping),
  'end-campaign': endCampaign,
};

export type GibraltarView = View<GibraltarBoard, PromptsOf<typeof commands>>;
export type GibraltarCommand = CommandOf<typeof commands>;

export const gibraltar: RuleSet<State, OwnEvent, Setup> = {
  id: 'gibraltar',
  name: 'Gibraltar',
  summary:
    'Two sides fight along a land bridge, in Epic. Move counters, cut supply lines and bluff with sealed plans.',
  setup: setupSchema,
  optionsSchema,
  commands,
  start,
  consequences: (state, dice) => victory(state) ?? afterBattle(state) ?? nextStep(state, dice),
  apply,
  go,
  position,
  waits,
  pace,
  view,
  describe,
  describeProposal,
  battleSummary,
  territory,
  reporting,
  bookkeeping,
  lists: { armyNamed: (_state, name) => armyNamed(name), clause: 'G1' },
  archive,
  spoiledByHindsight,
  rulebook,
  samples,
  forecasting,
};
