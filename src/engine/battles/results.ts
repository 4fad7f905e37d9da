import { z } from 'zod';
import { amend, present } from '../../util/arrays.ts';
import type { BattleOf, CoreState, ResultOf } from '../log/state.ts';
import { namesOf } from '../players/players.ts';
import { recordsAfter } from '../records/records.ts';
import { DRAW, idField } from '../validation/fields.ts';
import { refuse, type Refusal } from '../validation/refusal.ts';
import { contendersIn, type CoreBattle, type Pair, type Result } from './battle.ts';
import { closeBattle, openBattle } from './ledger.ts';

/** What a result can say besides who won, such as that the win was a narrow one. */
export interface Margin<Shape extends z.ZodRawShape = z.ZodRawShape> {
  /** The fields that say so, in a command and on record. Each has a default. */
  readonly fields: z.ZodObject<Shape>;
  /** "narrow win". Undefined for a plain result. */
  nameOf(result: object): string | undefined;
  /** Whether it can be so in this battle or, with none, in a past result. */
  appliesTo(battle?: CoreBattle): boolean;
}

export const NO_MARGIN: Margin<Record<string, never>> = {
  fields: z.object({}),
  nameOf: () => undefined,
  appliesTo: () => false,
};

export const winnerField = idField.describe('A player, a side, or `draw`.');

/** The result that a command names, whose `winner` may be `draw`. */
export function resultNamed<Shape extends z.ZodRawShape>(
  { fields }: Margin<Shape>,
  given: { readonly winner: string },
): Result & z.output<z.ZodObject<Shape>> {
  return { winner: given.winner === DRAW ? null : given.winner, ...fields.parse(given) };
}

/** Why a battle between these players, or sides, cannot have ended so. */
export function badResult(
  state: CoreState,
  margin: Margin,
  fought: CoreBattle | Pair,
  result: Result,
  clause: string | null = null,
): Refusal | undefined {
  const [battle, between] = 'id' in fought ? [fought, contendersIn(fought)] : [undefined, fought];
  const name = margin.nameOf(result);
  const bad = (message: string): Refusal => refuse('bad-winner', message, clause);
  if (result.winner === null) return name === undefined ? undefined : bad(`A ${name} needs a winner.`);
  if (!between.includes(result.winner))
    return bad(`The winner is ${namesOf(state, between, 'or')}, or it is a draw.`);
  return name === undefined || margin.appliesTo(battle)
    ? undefined
    : bad(`${battle ? 'A battle of this kind' : 'This campaign'} has no ${name}s.`);
}

type Recorded<State extends CoreState> = Pick<
  CoreState<never, never, BattleOf<State>>,
  'battles' | 'records'
>;

/** For `apply`: closes a battle with its result, and puts that on the record. */
export function withResult<State extends CoreState>(
  { battles, records }: State,
  id: string,
  change: Partial<BattleOf<State>> & { readonly result: Result },
): Recorded<State> {
  const { sides } = openBattle(battles, id);
  return {
    battles: closeBattle<BattleOf<State>>(battles, id, change),
    records: recordsAfter(records, [{ sides, winner: change.result.winner, times: 1 }]),
  };
}

export function closedBattle<State extends CoreState>(state: State, id: string): BattleOf<State> | undefined {
  return state.battles.closed.findLast((battle) => battle.id === id);
}

/** For `apply`: gives a battle that is over another result, and sets the record right. */
export function withCorrection<State extends CoreState>(
  state: State,
  id: string,
  result: ResultOf<State>,
): Recorded<State> {
  const { sides, result: was } = present(closedBattle(state, id), `the battle ${id}`);
  return {
    battles: { ...state.battles, closed: amend(state.battles.closed, id, { result }) },
    records: recordsAfter(state.records, [
      { sides, winner: present(was, 'a result').winner, times: -1 },
      { sides, winner: result.winner, times: 1 },
    ]),
  };
}

/** None in a draw. */
export function winnersOf({ winner }: Result): string[] {
  return winner === null ? [] : [winner];
}

/** How an open battle stands, or undefined if it has yet to be fought. One can stay open after its result, for a retreat, say. */
export function sinceFought({ proposals }: CoreState, { id, result }: CoreBattle): string | undefined {
  if (result) return 'Fought';
  const report = proposals.find(({ battle, terms }) => battle === id && terms.kind === 'result');
  return report && (report.dispute ? 'Result disputed' : 'Result to be confirmed');
}
