import { overtake } from '../../../../engine/battles/agreement.ts';
import { awardCommand } from '../../../../engine/battles/awarding.ts';
import { battleFields } from '../../../../engine/validation/fields.ts';
import { ROLES, type Side } from '../../vocabulary/terms.ts';
import { battleInHand, notInBattle, wrongBattle } from '../battles/battle.ts';
import { command, type Event } from '../command.ts';
import type { Battle, State } from '../state.ts';
import { outcomeOf } from './outcome.ts';
import { GAME_TURNS } from './results.ts';

export function sidesOf(battle: Battle): Side[] {
  return ROLES.map((role) => battle[role].side);
}

export function sideCalled(battle: Battle, id: string | null): Side | null {
  return sidesOf(battle).find((side) => side === id) ?? null;
}

/** The plans are discarded unread, so that nothing which follows tells what they were. */
export const award = awardCommand<State, Event>({
  clause: 'G31',
  barred: notInBattle,
  contenders: (_state, battle) => sidesOf(battle),
  awarded: (_state, battle, winner, dice) =>
    outcomeOf(
      battle,
      { winner: sideCalled(battle, winner), turns: GAME_TURNS, stranded: 0, awarded: true },
      true,
      dice,
    ),
});

export const callOff = command({
  summary: 'Call the battle off (G31). Both forces stay, any plans are discarded unread, and the turn ends.',
  givenBy: ['organiser'],
  fields: battleFields,
  answers: 'proposal',
  barred: notInBattle,
  prompt: (state) => ({ choices: [{ battle: battleInHand(state).id }] }),
  decide: (state, { battle }) =>
    wrongBattle(state, battle) ?? [
      ...overtake(state, battle),
      { type: 'battle-called-off', battle, square: battleInHand(state).defender.square },
    ],
  examples: ({ choices }) => [...choices],
});
