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
import { assault, endGo } from './rules/battles/assaults.ts';
import { arrange, callOff, duels } from './rules/battles/battles.ts';
import { lapses } from './rules/battles/lapses.ts';
import { nextGameTurn, rollHazard } from './rules/battles/table-side.ts';
import { describeProposal } from './rules/chronicle/battles.ts';
import { describe } from './rules/chronicle/chronicle.ts';
import type { OwnEvent } from './rules/events.ts';
import { fieldFleet, refit, relaunch } from './rules/fleets/dockyard.ts';
import { driveOff, forcedFlight } from './rules/fleets/flight.ts';
import { land } from './rules/fleets/landing.ts';
import { jump, moveFleet } from './rules/fleets/moving.ts';
import { optionsSchema } from './rules/options.ts';
import {
  changeArmy,
  editPlanet,
  generateSystem,
  join,
  setOptions,
  startCampaign,
} from './rules/players/joining.ts';
import { dropOut } from './rules/players/leaving.ts';
import { redistribute } from './rules/players/redistribution.ts';
import { conquer, pass } from './rules/results/attempts.ts';
import { correctResult } from './rules/results/corrections.ts';
import { report } from './rules/results/results.ts';
import { award } from './rules/results/rulings.ts';
import { rulebook } from './rules/rulebook.ts';
import { samples } from './rules/samples.ts';
import { setupSchema, start, type Setup } from './rules/setup.ts';
import type { State } from './rules/state.ts';
import { drawMap } from './rules/system/drawing.ts';
import { editMap } from './rules/system/editing.ts';
import { endTurn } from './rules/turns/end-of-turn.ts';
import { endCampaign } from './rules/turns/months.ts';
import { go } from './rules/turns/turns.ts';
import { pace, waits } from './rules/turns/waits.ts';
import { bookkeeping } from './rules/views/bookkeeping.ts';
import { battleSummary, territory } from './rules/views/digest.ts';
import { reporting } from './rules/views/reporting.ts';
import { position, view, type SolarBoard } from './rules/views/view.ts';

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
  battleSummary,
  territory,
  reporting,
  bookkeeping,
  lists,
  archive,
  rulebook,
  samples,
  forecasting,
};
