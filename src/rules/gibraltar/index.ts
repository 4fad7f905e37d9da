import type { CommandOf, PromptsOf } from '../../engine/command.ts';
import { setDateCommand } from '../../engine/dates.ts';
import { pastCorrections } from '../../engine/past-corrections.ts';
import { recordResultsCommand } from '../../engine/past-results.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import type { View } from '../../engine/view.ts';
import { apply } from './apply.ts';
import { archive } from './archive.ts';
import { armyNamed } from './armies.ts';
import { attack } from './attacks.ts';
import { bookkeeping } from './bookkeeping.ts';
import { describeProposal } from './chronicle-battles.ts';
import { describe } from './chronicle.ts';
import { rollFlanker } from './cordon.ts';
import { correctResult } from './corrections.ts';
import { deploy } from './deployment.ts';
import { fixture, playersIn, territory } from './digest.ts';
import { editMap } from './editing.ts';
import type { OwnEvent } from './events.ts';
import { forecasting } from './forecasting.ts';
import { advance, afterBattle, retreat } from './ground.ts';
import { recordService, registerList } from './lists.ts';
import { move, pass, rollInitiative } from './moving.ts';
import { changeArmy, drawMap, dropOut, generateMap, join, setOptions, startDeployment } from './muster.ts';
import { optionsSchema } from './options.ts';
import { nameCommanders, pickDetachments } from './picking.ts';
import { revealPlan, sealPlan, spoiledByHindsight } from './plans.ts';
import { nextStep } from './progress.ts';
import { reporting } from './reporting.ts';
import { answers, concede, proposeSize, report } from './results.ts';
import { rulebook } from './rulebook.ts';
import { award, callOff } from './rulings.ts';
import { samples } from './samples.ts';
import { setupSchema, start, type Setup } from './setup.ts';
import type { State } from './state.ts';
import { go } from './turns.ts';
import { endCampaign, victory } from './victory.ts';
import { position, view, type GibraltarBoard } from './view.ts';
import { pace, waits } from './waits.ts';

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
  fixture,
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
