/** Axial coordinates, `[q, r]`. */
export type Hex = readonly [q: number, r: number];

/** Directions 1 to 6: east, then anticlockwise. */
export const HEX_DIRECTIONS: readonly Hex[] = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];

export function hexKey([q, r]: Hex): string {
  return `${q},${r}`;
}

export function sameHex(a: Hex, b: Hex): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function hexNeighbours([q, r]: Hex): Hex[] {
  return HEX_DIRECTIONS.map(([dq, dr]) => [q + dq, r + dr]);
}

export function hexDistance(a: Hex, b: Hex): number {
  const dq = a[0] - b[0];
  const dr = a[1] - b[1];
  return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
}

/** An empty hex, and the things that lie next to it. */
export interface Gap<Thing> {
  readonly at: Hex;
  readonly touches: readonly Thing[];
}

/** The empty hexes around some things, kept up to date as more are laid. */
export class HexFrontier<Thing extends { readonly at: Hex }> {
  readonly #taken = new Set<string>();
  readonly #gaps = new Map<string, Gap<Thing>>();

  constructor(things: readonly Thing[]) {
    for (const thing of things) this.lay(thing);
  }

  lay(thing: Thing): void {
    this.#taken.add(hexKey(thing.at));
    this.#gaps.delete(hexKey(thing.at));
    for (const at of hexNeighbours(thing.at)) {
      const key = hexKey(at);
      if (!this.#taken.has(key))
        this.#gaps.set(key, { at, touches: [...(this.#gaps.get(key)?.touches ?? []), thing] });
    }
  }

  get gaps(): Gap<Thing>[] {
    return [...this.#gaps.values()];
  }
}

/** The hexes within `radius` of the origin, row by row. */
export function hexDisc(radius: number): Hex[] {
  const span = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return span.flatMap((r) => span.map((q): Hex => [q, r])).filter((at) => hexDistance(at, [0, 0]) <= radius);
}
