import { DRAW } from '../../engine/fields.ts';
import type { FormerName } from '../../engine/history/results.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { GivenResult } from '../../engine/past-results.ts';
import type { CoreState } from '../../engine/state.ts';
import { BadRow, folded, isBlank, loosened, pointsIn, quoted, roundIn, yesIn } from './cells.ts';
import type { Row } from './read-sheets.ts';
import { DRAW_WORDS } from './words.ts';

/** The id of the player or the side that goes by a name. */
export type Finder = (name: string) => string | undefined;

/** A seat's former name finds it, unless somebody goes by that name now. */
export function finderIn(
  { players, sides = [] }: CoreState,
  formerNames: readonly FormerName[] = [],
): Finder {
  const now = finderAmong([...sides.flatMap((side) => [side, { id: side.id, name: side.id }]), ...players]);
  const formerly = finderAmong(formerNames);
  return (name) => now(name) ?? formerly(name);
}

function finderAmong(named: readonly { readonly id: string; readonly name: string }[]): Finder {
  const same = new Map(named.map(({ id, name }) => [folded(name), id]));
  const alike = new Map<string, string | undefined>([['', undefined]]);
  for (const { id, name } of named) {
    const key = loosened(name);
    alike.set(key, alike.has(key) && alike.get(key) !== id ? undefined : id);
  }
  return (name) => same.get(folded(name)) ?? alike.get(loosened(name));
}

/** All that a row says of a battle, but for its date. */
export function resultIn({ cells }: Row<'results'>, find: Finder): Omit<GivenResult, 'date'> {
  const { first, second, winner = '', loser = '', result = '', draw = '' } = cells;
  const contender = (name: string): string => {
    const id = find(name);
    if (id === undefined)
      throw new BadRow(
        `Nobody in this campaign is called ${quoted(name)}. Check the spelling, or add the player first.`,
      );
    return id;
  };
  const paired = first !== undefined && second !== undefined;
  const [one, other] = paired ? [first, second] : [winner, loser];
  if (one === '' || other === '') {
    const named = one + other;
    throw new BadRow(
      `A battle needs two players, and this row names ${named ? `only ${quoted(named)}` : 'none'}.`,
    );
  }
  const between: [string, string] = [contender(one), contender(other)];

  const outcome = (): string => {
    const named = paired ? [winner, result].find((cell) => between.includes(find(cell) ?? '')) : undefined;
    if (named !== undefined) return contender(named);
    if (yesIn(draw) || isDraw(result) || (paired && isDraw(winner))) return DRAW;
    if (!paired) return between[0];
    const said = isBlank(winner) ? result : winner;
    if (/^(w|win|won|victory)$/i.test(said)) return between[0];
    if (/^(l|loss|lost|lose|defeat)$/i.test(said)) return between[1];
    const fault = isBlank(said) ? 'There is no winner' : `${quoted(said)} cannot be the winner`;
    throw new BadRow(`${fault}. Give ${one}, ${other} or “Draw”.`);
  };
  return {
    between,
    winner: outcome(),
    round: roundIn(cells.round ?? '', LIMITS.rounds),
    points: pointsIn(cells.points ?? '', LIMITS.points),
    moral: yesIn(cells.moral ?? ''),
  };
}

function isDraw(cell: string): boolean {
  return DRAW_WORDS.some((word) => folded(word) === folded(cell));
}
