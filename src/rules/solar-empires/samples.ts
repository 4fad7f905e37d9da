import { samplePlayers } from '../../engine/players.ts';
import type { Sample } from '../../engine/rule-set.ts';
import type { State } from './state.ts';

const FLEETS = [750, 600, 750, null, 500];

/** A keen club: it uses its goes, fights its wars, and seldom quarrels or loses a player. */
const habits = {
  assault: 400,
  redistribute: 60,
  'end-go': 12,
  arrange: 25,
  'end-turn': 1,
  'next-game-turn': 30,
  'roll-hazard': 10,
  dispute: 3,
  'set-date': 0,
  'draw-map': 0,
  withdraw: 3,
  'call-off': 1,
  award: 1,
  'correct-result': 0,
  pass: 3,
  join: 0,
  'drop-out': 0,
  'field-fleet': 0,
  'edit-planet': 0,
  'generate-system': 0,
  'end-campaign': 0,
  'set-options': 0,
  'edit-map': 0,
  'record-results': 0,
};

export const samples: readonly Sample<State>[] = [
  {
    name: 'Sample: the Orison system',
    setup: {
      options: { months: 4 },
      players: samplePlayers(['Space Marines', 'Orks', 'Aeldari', 'Necrons', 'T’au Empire']).map(
        (player, seat) => ({ ...player, fleet: FLEETS[seat] }),
      ),
    },
    habits,
    worthShowing: ({ round, toGo, go, players }) =>
      round >= 4 &&
      go.step === 'redistribute' &&
      players.some(({ id, fleet }) => id === toGo[0] && fleet?.at),
  },
];
