import { correctResultCommand } from '../../engine/correcting.ts';
import { present, unique } from '../../engine/lists.ts';
import type { Square } from '../../geometry/square.ts';
import type { OwnEvent } from './events.ts';
import { tidied, type Field } from './field.ts';
import { aftermathOf, isTrueRetreat, reckon } from './outcome.ts';
import { sideCalled, sidesOf } from './rulings.ts';
import type { Battle, Result, State } from './state.ts';
import { ROLES, SIDES, type Role } from './words.ts';

/** The forces with all that the last battle did taken back, provided that its squares are as it left them. */
function beforeBattle({ lastBattle, field, battles }: State, battle: Battle): Field['forces'] | undefined {
  if (!lastBattle || battles.closed.at(-1) !== battle) return undefined;
  const { before, after } = lastBattle;
  const differ = (a: Field['forces'], b: Field['forces'], square: Square): boolean =>
    SIDES.some((side) => a[side]?.[square] !== b[side]?.[square]);
  const held = SIDES.flatMap((side) => Object.keys({ ...before[side], ...after[side] }));
  const squares = unique([
    ...ROLES.map((role) => battle[role].square),
    ...held.filter((square) => differ(before, after, square)),
  ]);
  if (squares.some((square) => differ(after, field.forces, square))) return undefined;
  const restored = SIDES.filter((side) => side in field.forces).map((side) => {
    const counts = Object.fromEntries(squares.map((square) => [square, before[side]?.[square] ?? 0]));
    return [side, tidied({ ...field.forces[side], ...counts })] as const;
  });
  return Object.fromEntries(restored);
}

/** G33 to G37: the same loss dice are counted by the true result, and the ground is given again. */
function recount(state: State, battle: Battle, result: Result, forces: Field['forces']): OwnEvent[] {
  const { step, toGo, round } = state;
  const facesOf = (role: Role): readonly number[] => present(battle[role].losses, 'the losses').faces;
  const { outcome, destruction } = reckon(battle, result, isTrueRetreat(battle), facesOf);
  const turnOver = battle.round !== round;
  const interrupted = state.interrupted ?? (turnOver ? { step, toGo } : null);
  return [{ type: 'battle-recounted', ...outcome, forces, interrupted }, ...destruction];
}

/** With no recount: until the retreat is made, the ground goes by the new result. After it, the wrong side does not advance. */
function groundAfter(
  { step, battles, aftermath }: State,
  battle: Battle,
  result: Result,
): Partial<Pick<State, 'step' | 'toGo' | 'aftermath'>> {
  if (battles.closed.at(-1) !== battle || !aftermath) return {};
  const due = aftermathOf(battle, result);
  if (step === 'retreat' && due) return { aftermath: due, toGo: [due.victor.side] };
  return due?.victor.side === aftermath.victor.side
    ? {}
    : { step: 'reinforcements', toGo: [], aftermath: null };
}

export const correctResult = correctResultCommand<State, OwnEvent>({
  between: sidesOf,
  hasMoralWins: () => false,
  corrected(state, battle, correction, keepMap) {
    const { turns, stranded } = present(battle.result, 'a result');
    const result = { winner: sideCalled(battle, correction.now.winner), turns, stranded };
    const corrected = { type: 'result-corrected', ...correction, result } as const;
    const forces = keepMap ? undefined : beforeBattle(state, battle);
    if (forces)
      return {
        events: [{ ...corrected, ground: {} }, ...recount(state, battle, result, forces)],
        remarks: [],
      };
    const remark = `The losses at ${battle.defender.square}, and any retreat and advance that were made, since play has moved on.`;
    return {
      events: [{ ...corrected, ground: groundAfter(state, battle, result) }],
      remarks: keepMap ? [] : [remark],
    };
  },
});
