import { SYSTEM } from '../rules/solar-empires/words.ts';
import type { Square } from '../geometry/square.ts';
import type { PlanetView, SolarBoard } from '../rules/solar-empires/view.ts';
import type { Point } from './frame.ts';
import { layOutSquares, SQUARE } from './square-layout.ts';

export const SYSTEM_LAYOUT = layOutSquares(SYSTEM, true);

export const SUN_CENTRE: Point = { x: (SYSTEM.numbers * SQUARE) / 2, y: (SYSTEM.letters * SQUARE) / 2 };

/** A fleet as it is drawn: smaller and to one side, where it shares its sector. */
export interface Berth extends Point {
  readonly player: string;
  readonly at: Square;
  readonly scale: number;
}

/** Where the fleets and the planets are, on the board or in an editor's draft. */
export interface Berthing extends Pick<SolarBoard, 'position'> {
  readonly planets: Readonly<Record<string, Omit<PlanetView, 'state'>>>;
}

export function berthsOf({ position, planets }: Berthing): Berth[] {
  const afloat = Object.entries(position.fleets).flatMap(([player, { at }]) => (at ? [{ player, at }] : []));
  return afloat.map((fleet) => {
    const { x, y } = SYSTEM_LAYOUT.centreOf(fleet.at);
    const together = afloat.filter(({ at }) => at === fleet.at);
    const inOrbit = Object.values(planets).some(({ at }) => at === fleet.at);
    const aside = together.length > 1 ? (together.indexOf(fleet) * 2 - 1) * 26 : inOrbit ? 30 : 0;
    return { ...fleet, x: x + aside, y: inOrbit ? y - 22 : y, scale: aside === 0 ? 1 : 0.85 };
  });
}

/** The scale of a planet: larger than its sector, so as to read on a phone, unless another is close by. */
export function sizeAmong(planet: Point, planets: readonly Point[]): number {
  const gaps = planets.map(({ x, y }) => Math.hypot(x - planet.x, y - planet.y)).filter((gap) => gap > 0);
  return Math.max(0.8, Math.min(1.15, ...gaps.map((gap) => gap / 86)));
}

/** Where a planet's name goes: under it, unless there is more room on another side. */
export function placeOfName(planet: Point, name: string, obstacles: readonly Point[]): Point {
  const half = name.length * 6.5;
  const sides = [
    { x: 0, y: 64 },
    { x: 0, y: -64 },
    { x: 54 + half, y: 0 },
    { x: -54 - half, y: 0 },
  ];
  const places = sides.map((side) => ({
    x: Math.min(Math.max(planet.x + side.x, half), 2 * SUN_CENTRE.x - half),
    y: planet.y + side.y,
  }));
  const isClear = ({ x, y }: Point): boolean =>
    y > 0 &&
    y < 2 * SUN_CENTRE.y &&
    obstacles.every((other) => Math.abs(other.x - x) > half + 28 || Math.abs(other.y - y) > 42);
  return places.find(isClear) ?? { x: planet.x, y: planet.y + 12 };
}
