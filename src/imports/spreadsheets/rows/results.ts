import type { CoreState } from '../../../engine/log/state.ts';
import { findPlayer } from '../../../engine/players/players.ts';
import type { GivenResult } from '../../../engine/records/past-results.ts';
import { DRAW } from '../../../engine/validation/fields.ts';
import { LIMITS } from '../../../engine/vocabulary/limits.ts';
import type { Row } from '../layout/rows.ts';
import { BadRow, isTotal, pairIn, pointsIn, quoted, roundIn, SkippedRow, yesIn } from './cells.ts';
import type { Finder } from './names.ts';
import { isUnplayed, lacksOutcome, outcomeOf, type Contender } from './outcome.ts';

/** A player's name may have the army after it, in brackets. */
function withoutRemarks(find: Finder): Finder {
  return (name) => find(name) ?? find(name.replace(/ ?[([].*/, ''));
}

function namesIn({ cells }: Row): readonly [string, string] {
  const { 'player-1': first, 'player-2': second, pairing, winner = '', loser = '' } = cells;
  if (first !== undefined && second !== undefined) return [first, second];
  return pairing === undefined ? [winner, loser] : (pairIn(pairing) ?? [pairing, '']);
}

/** Gives the row back, or throws `SkippedRow` for one that is no battle, or none that has been fought. */
export function fought(row: Row, finder: Finder): Row {
  const find = withoutRemarks(finder);
  const isName = (cell: string): boolean => find(cell) !== undefined;
  const names = namesIn(row);
  if (isTotal(row.opening) && !names.every(isName)) throw new SkippedRow('It is a total.');
  if (names.some((name) => /^bye$/i.test(name) && !isName(name))) throw new SkippedRow('It is a bye.');
  if (!lacksOutcome(row, isName)) return row;
  const named = names.filter((name) => isName(name) || !isUnplayed(name));
  throw new SkippedRow(
    named.length === 2
      ? `${named.join(' against ')} has no result.`
      : `${quoted(row.opening)} has no result.`,
  );
}

/** All that a row says of a battle, but for its date. */
export function resultIn(
  row: Row,
  state: CoreState,
  finder: Finder,
): Omit<GivenResult, 'date'> & { readonly moral: boolean } {
  const find = withoutRemarks(finder);
  const [one, other] = namesIn(row);
  if (one === '' || other === '') {
    const named = one + other;
    throw new BadRow(
      `A battle needs two players, and this row names ${named ? `only ${quoted(named)}` : 'none'}.`,
    );
  }
  const contender = (name: string): Contender & { readonly id: string } => {
    const id = find(name);
    if (id === undefined)
      throw new BadRow(
        `Nobody in this campaign is called ${quoted(name)}. Check the spelling, or add the player first.`,
      );
    return { id, name, army: findPlayer(state, id)?.army, is: (text) => find(text) === id };
  };
  const contenders = [contender(one), contender(other)] as const;
  const between: [string, string] = [contenders[0].id, contenders[1].id];
  // The engine has the words for somebody who is named twice.
  const outcome = between[0] === between[1] ? 0 : outcomeOf(row, contenders);
  const { round = '', points = '', moral = '' } = row.cells;
  return {
    between,
    winner: outcome === 'draw' ? DRAW : between[outcome],
    round: roundIn(round, LIMITS.rounds),
    points: pointsIn(points, LIMITS.points),
    moral: yesIn(moral),
  };
}
