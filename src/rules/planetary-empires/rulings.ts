import { awardCommand } from '../../engine/awarding.ts';
import { correctResultCommand } from '../../engine/correcting.ts';
import { findPlayer } from '../../engine/players.ts';
import { ORGANISER } from '../../engine/seat.ts';
import { duels, fought } from './battles.ts';
import type { OwnEvent } from './events.ts';
import type { State } from './state.ts';
import { outside } from './turns.ts';

export const award = awardCommand<State, OwnEvent>({
  clause: 'P15',
  barred: outside('battles'),
  objection: (battle) => duels.notTheirs(battle, ORGANISER),
  contenders: (_state, { players }) => players,
  awarded: (state, battle, winner) => [fought(state, battle, { winner, moral: false, awarded: true })],
});

export const correctResult = correctResultCommand<State, OwnEvent>({
  between: ({ players }) => players,
  hasMoralWins: () => true,
  corrected(state, { id, players, round }, correction) {
    const { was, now } = correction;
    // P17: an attempt does not outlast the round in which it is earned.
    const rewarded =
      now.winner !== null && round === state.round && findPlayer(state, now.winner)?.status !== 'left';
    const unspent = state.attempts.filter(({ battle }) => battle === id).length;
    const attempts = !rewarded ? 0 : now.winner === was.winner ? unspent : state.options.attemptsPerWin;
    return [{ type: 'result-corrected', ...correction, between: players, attempts }];
  },
});
