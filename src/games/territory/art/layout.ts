import { frameAround, type Point } from '../../../art/frame.ts';
import { hexKey } from '../../../geometry/hex.ts';
import { layOut, type Layout, type Place } from '../../shared/art/hex-layout.ts';
import { isLinked, type Shape } from '../vocabulary/pack-terms.ts';
import { PLANET_SPOT } from './planet-map.tsx';
import { bordersAround, cornersOf, lineThrough, type Border } from './provinces.ts';

/** Where the places of a board of any shape are drawn. */

export interface BoardLayout extends Layout {
  /** Units of the drawing to one of a place's `at`, on a board with links. */
  readonly scale: number;
  /** Those of each place, in their order. Only provinces have any. */
  readonly borders: readonly (readonly Border[])[];
}

/** The room that a place's art and name take up. */
const SPACING = { provinces: 125, stars: 190 } as const;

const spacingOf = (shape: Shape): number => SPACING[shape === 'stars' ? shape : 'provinces'];

/** Gives the usual place its room, and the closest two most of theirs, unless that would scatter the rest. */
export function scaleFor(shape: Shape, places: readonly Place[]): number {
  const gaps = places
    .map((place) =>
      Math.min(
        ...places
          .filter((other) => other !== place)
          .map(({ at }) => Math.hypot(at[0] - place.at[0], at[1] - place.at[1])),
      ),
    )
    .sort((a, b) => a - b);
  const [least = Infinity, usual = Infinity] = [gaps[0], gaps[Math.floor(gaps.length / 2)]];
  return usual === Infinity ? 1 : spacingOf(shape) / Math.min(usual, Math.max(least / 0.8, usual / 3));
}

function linkedLayout(shape: Shape, places: readonly Place[], scale: number): BoardLayout {
  const centreOf = ({ at }: Place): Point => ({ x: at[0] * scale, y: at[1] * scale });
  const centres = places.map(centreOf);
  const borders = shape === 'provinces' && places.length > 0 ? bordersAround(centres) : [];
  const bordersAt = new Map(places.map(({ at }, index) => [hexKey(at), borders[index]]));
  return {
    frame: frameAround(centres, 120),
    captions: [],
    scale,
    borders,
    centreOf,
    outlineOf(place) {
      const [own, centre] = [bordersAt.get(hexKey(place.at)), centreOf(place)];
      if (!own) return PLANET_SPOT;
      const inside = cornersOf(own).map(({ x, y }) => ({
        x: (x - centre.x) * 0.95,
        y: (y - centre.y) * 0.95,
      }));
      return `${lineThrough(inside)}z`;
    },
  };
}

/** An editor gives the `scale`, so that the map keeps still as places come and go. */
export function layoutOf(shape: Shape, places: readonly Place[], scale?: number): BoardLayout {
  if (isLinked(shape)) return linkedLayout(shape, places, scale ?? scaleFor(shape, places));
  const layout = { ...layOut(places), scale: 1, borders: [] };
  if (shape === 'hexes') return layout;
  // Planets need room for their names.
  const { x, y, width, height } = layout.frame;
  return {
    ...layout,
    frame: { x: x - 25, y: y - 15, width: width + 50, height: height + 50 },
    outlineOf: () => PLANET_SPOT,
  };
}
