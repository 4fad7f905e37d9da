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

/** The empty hexes around these, each with the number of them that it touches. */
export function hexFrontier(hexes: readonly Hex[]): { readonly at: Hex; readonly touches: number }[] {
  const taken = new Set(hexes.map(hexKey));
  const frontier = new Map<string, { at: Hex; touches: number }>();
  for (const at of hexes.flatMap(hexNeighbours)) {
    const key = hexKey(at);
    if (!taken.has(key)) frontier.set(key, { at, touches: (frontier.get(key)?.touches ?? 0) + 1 });
  }
  return [...frontier.values()];
}

/** The hexes within `radius` of the origin, row by row. */
export function hexDisc(radius: number): Hex[] {
  const span = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return span.flatMap((r) => span.map((q): Hex => [q, r])).filter((at) => hexDistance(at, [0, 0]) <= radius);
}
