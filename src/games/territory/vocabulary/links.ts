/** Links between places. A link runs both ways. */

import { Delaunay } from 'd3-delaunay';
import type { Pair } from '../../../engine/battles/battle.ts';
import { present } from '../../../util/arrays.ts';

interface Placed {
  readonly id: string;
  readonly at: readonly [across: number, down: number];
}

/** The same for a link whichever end comes first. */
export function linkKey(link: Pair): string {
  return link.toSorted().join('\n');
}

/** Each link once. */
export function distinctLinks(links: readonly Pair[]): Pair[] {
  return [...new Map(links.map((link) => [linkKey(link), link])).values()];
}

export function linksAmong(places: readonly Pick<Placed, 'id'>[], links: readonly Pair[]): Pair[] {
  const ids = new Set(places.map(({ id }) => id));
  return links.filter((link) => link.every((id) => ids.has(id)));
}

/** Links as `draw-map` takes them: by the numbers of their places in the list, from 1. */
export function linksByNumber({
  tiles,
  links,
}: {
  readonly tiles: readonly Pick<Placed, 'id'>[];
  readonly links: readonly Pair[];
}): [number, number][] {
  const numbers = new Map(tiles.map(({ id }, index) => [id, index + 1]));
  const numberOf = (id: string): number => present(numbers.get(id), 'a linked place');
  return links.map(([a, b]) => [numberOf(a), numberOf(b)]);
}

/** Whether a place lies in or on the circle whose diameter runs from `a` to `b`. */
function liesBetween({ at: [x, y] }: Placed, { at: a }: Placed, { at: b }: Placed): boolean {
  return (a[0] - x) * (b[0] - x) + (a[1] - y) * (b[1] - y) <= 0;
}

/**
 * Joins each two places that have no other between them. That is the Gabriel graph, in which no links cross
 * and every place can be reached.
 */
export function proposedLinks(places: readonly Placed[]): Pair[] {
  const triangles = Delaunay.from(places.map(({ at: [x, y] }): [number, number] => [x, y]));
  return places.flatMap((a, index) =>
    [...triangles.neighbors(index)]
      .filter((other) => other > index)
      .sort((one, other) => one - other)
      .flatMap((other) => places[other] ?? [])
      .filter((b) => !places.some((place) => place !== a && place !== b && liesBetween(place, a, b)))
      .map((b): Pair => [a.id, b.id]),
  );
}
