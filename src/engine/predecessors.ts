import type { Succession } from './entry.ts';
import { battleCount, battleNumber } from './ledger.ts';
import { amend } from './lists.ts';
import type { CoreState, Player, Predecessor } from './state.ts';

/** A battle keeps the names of those who fought it, whoever has their seats now. */

/** A state or a view. */
interface Seated {
  readonly players: readonly Player[];
  readonly predecessors?: readonly Predecessor[];
}

export type Named = Pick<Player, 'id' | 'name'>;

/** The seat under its new name, with a note of what was fought under the old. A rewind may have taken the seat away. */
export function handedOver(state: CoreState, { seat, name }: Succession): CoreState {
  const { players, battles, past = [], predecessors = [] } = state;
  const leaver = players.find(({ id }) => id === seat);
  if (!leaver) return state;
  const predecessor = {
    id: seat,
    name: leaver.name,
    battles: battleCount(battles),
    leftOpen: battles.open.map(({ id }) => id),
    pastResults: past.length,
  };
  return { ...state, players: amend(players, seat, { name }), predecessors: [...predecessors, predecessor] };
}

/** Each seat goes by the first name that is given for it, if any is. */
export function underNames<Whole extends Seated>(whole: Whole, names: readonly Named[]): Whole {
  if (names.length === 0) return whole;
  const players = whole.players.map((player) => ({
    ...player,
    name: (names.find(({ id }) => id === player.id) ?? player).name,
  }));
  return { ...whole, players };
}

/** Those who have handed over a seat since this battle ended. */
export function replacedSinceBattle({ predecessors = [] }: Seated, battle: string): Named[] {
  return predecessors.filter(
    ({ battles, leftOpen }) => battleNumber(battle) <= battles && !leftOpen.includes(battle),
  );
}

export function namedForBattle<Whole extends Seated>(whole: Whole, battle: string): Whole {
  return underNames(whole, replacedSinceBattle(whole, battle));
}

/** Those who have handed over a seat since the past result at this index was put on record. */
export function replacedSinceResult({ predecessors = [] }: Seated, index: number): Named[] {
  return predecessors.filter(({ pastResults }) => index < pastResults).map(({ id, name }) => ({ id, name }));
}

/** The predecessors, once the past result at this index is off the record. */
export function withoutResult(predecessors: readonly Predecessor[], index: number): Predecessor[] {
  return predecessors.map((one) =>
    index < one.pastResults ? { ...one, pastResults: one.pastResults - 1 } : one,
  );
}
