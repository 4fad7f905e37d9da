import { overtake } from '../../engine/agreement.ts';
import { awardCommand } from '../../engine/awarding.ts';
import { correctResultCommand } from '../../engine/correcting.ts';
import { battleFields } from '../../engine/fields.ts';
import { present } from '../../engine/lists.ts';
import { battleInHand, notInBattle, wrongBattle } from './battle.ts';
import { command, type Event, type OwnEvent } from './events.ts';
import { aftermathOf, outcomeOf } from './outcome.ts';
import { GAME_TURNS } from './results.ts';
import type { Battle, Result, State } from './state.ts';
import { ROLES, type Side } from './words.ts';

function sidesOf(battle: Battle): Side[] {
  return ROLES.map((role) => battle[role].side);
}

function sideCalled(battle: Battle, id: string | null): Side | null {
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
  barred: notInBattle,
  prompt: (state) => ({ choices: [{ battle: battleInHand(state).id }] }),
  decide: (state, { battle }) =>
    wrongBattle(state, battle) ?? [
      ...overtake(state, battle),
      { type: 'battle-called-off', battle, square: battleInHand(state).defender.square },
    ],
  examples: ({ choices }) => [...choices],
});

/** G35, G37: until the retreat is made, the ground goes by the new result. After it, the wrong side does not advance. */
function groundAfter(
  { step, round, aftermath }: State,
  battle: Battle,
  result: Result,
): Partial<Pick<State, 'step' | 'toGo' | 'aftermath'>> {
  if (battle.round !== round || !aftermath) return {};
  const due = aftermathOf(battle, result);
  if (step === 'retreat' && due) return { aftermath: due, toGo: [due.victor.side] };
  return due?.victor.side === aftermath.victor.side
    ? {}
    : { step: 'reinforcements', toGo: [], aftermath: null };
}

export const correctResult = correctResultCommand<State, OwnEvent>({
  between: sidesOf,
  hasMoralWins: () => false,
  corrected(state, battle, correction) {
    const { turns, stranded } = present(battle.result, 'a result');
    const result = { winner: sideCalled(battle, correction.now.winner), turns, stranded };
    return [{ type: 'result-corrected', ...correction, result, ground: groundAfter(state, battle, result) }];
  },
});
