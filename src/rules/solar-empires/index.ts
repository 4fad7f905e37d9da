import type { CommandOf, PromptsOf } from '../../engine/command.ts';
import { setDateCommand } from '../../engine/dates.ts';
import { pastCorrections } from '../../engine/past-corrections.ts';
import { recordResultsCommand } from '../../engine/past-results.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import type { View } from '../../engine/view.ts';
import { apply } from './apply.ts';
import { archive } from './archive.ts';
import { assault, endGo } from './assaults.ts';
import { conquer, pass } from './attempts.ts';
import { arrange, callOff, duels } from './battles.ts';
import { bookkeeping } from './bookkeeping.ts';
import { describeProposal } from './chronicle-battles.ts';
import { describe } from './chronicle.ts';
import { correctResult } from './corrections.ts';
import { fixture, territory } from './digest.ts';
import { fieldFleet, refit, relaunch } from './dockyard.ts';
import { drawMap } from './drawing.ts';
import { editMap } from './editing.ts';
import { endTurn } from './end-of-turn.ts';
import type { OwnEvent } from './events.ts';
import { driveOff, forcedFlight } from './flight.ts';
import { forecasting } from './forecasting.ts';
import { land } from './landing.ts';
import { lapses } from './lapses.ts';
import { dropOut } from './leaving.ts';
import { lists } from './lists.ts';
import { endCampaign } from './months.ts';
import { jump, moveFleet } from './moving.ts';
import { changeArmy, editPlanet, generateSystem, join, setOptions, startCampaign } from './muster.ts';
import { optionsSchema } from './options.ts';
import { redistribute } from './redistribution.ts';
import { reporting } from './reporting.ts';
import { report } from './results.ts';
import { rulebook } from './rulebook.ts';
import { award } from './rulings.ts';
import { samples } from './samples.ts';
import { setupSchema, start, type Setup } from './setup.ts';
import type { State } from './state.ts';
import { nextGameTurn, rollHazard } from './table-side.ts';
import { go } from './turns.ts';
import { position, view, type SolarBoard } from './view.ts';
import { pace, waits } from './waits.ts';

const commands = {
  join,
  'drop-out': dropOut,
  'change-army': changeArmy,
  'set-options': setOptions,
  'field-fleet': fieldFleet,
  'generate-system': generateSystem,
  'draw-map': drawMap,
  'edit-planet': editPlanet,
  'start-campaign': startCampaign,
  redistribute,
  relaunch,
  refit,
  'move-fleet': moveFleet,
  jump,
  assault,
  'end-go': endGo,
  land,
  arrange,
  'next-game-turn': nextGameTurn,
  'roll-hazard': rollHazard,
  report,
  'call-off': callOff,
  award,
  'correct-result': correctResult,
  'set-date': setDateCommand<State>((_state, { players }) => players),
  ...duels.answers,
  'drive-off': driveOff,
  conquer,
  pass,
  'end-turn': endTurn,
  'edit-map': editMap,
  'record-results': recordResultsCommand(bookkeeping),
  ...pastCorrections(bookkeeping),
  'end-campaign': endCampaign,
};

export type SolarView = View<SolarBoard, PromptsOf<typeof commands>>;
export type SolarCommand = CommandOf<typeof commands>;

export const solarEmpires: RuleSet<State, OwnEvent, Setup> = {
  id: 'solar-empires',
  name: 'Solar Empires',
  summary:
    'Planets circle a sun. Sail a fleet between them, make landings, and control the most worlds each month.',
  setup: setupSchema,
  optionsSchema,
  commands,
  start,
  consequences: (state) => forcedFlight(state) ?? lapses(state) ?? [],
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
  lists,
  archive,
  rulebook,
  samples,
  forecasting,
};
