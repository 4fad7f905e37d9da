/** The borders of provinces: each has the land that is nearer to its centre than to any other. */

import { Delaunay } from 'd3-delaunay';
import { distanceBetween, frameAround, type Point } from '../../../art/frame.ts';
import { present, times } from '../../../util/arrays.ts';
import { speckle } from '../../shared/art/star-field.tsx';

/** One side of a province, and the index of the province beyond it. Beyond a coast there is none. */
export interface Border {
  readonly points: readonly Point[];
  readonly beyond: number | undefined;
}

/** From a centre to the points of open sea round it, which is twice the way to its coast. */
const REACH = 165;
const SEA_POINTS = 9;

function seaAround(centres: readonly Point[]): Point[] {
  return centres
    .flatMap(({ x, y }) =>
      times(SEA_POINTS, (step) => {
        const angle = (2 * Math.PI * (step + speckle(x, y))) / SEA_POINTS;
        return { x: x + REACH * Math.cos(angle), y: y + REACH * Math.sin(angle) };
      }),
    )
    .filter((point) => centres.every((centre) => distanceBetween(centre, point) > REACH * 0.9));
}

/** A line from `a` to `b` that wanders. It is the same from either end, so that two provinces share it. */
function wandering(a: Point, b: Point): Point[] {
  if (distanceBetween(a, b) < 14) return [a, b];
  if (a.x + a.y / Math.PI > b.x + b.y / Math.PI) return wandering(b, a).reverse();
  const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
  const aside = (speckle(Math.round(x), Math.round(y)) - 0.5) * 0.3;
  const middle = { x: x + aside * (b.y - a.y), y: y - aside * (b.x - a.x) };
  return [...wandering(a, middle), ...wandering(middle, b).slice(1)];
}

/** Each centre's borders, in order round it. */
export function bordersAround(centres: readonly Point[]): Border[][] {
  const sites = [...centres, ...seaAround(centres)];
  const triangles = Delaunay.from(
    sites,
    ({ x }) => x,
    ({ y }) => y,
  );
  const { x, y, width, height } = frameAround(centres, REACH);
  const cells = triangles.voronoi([x, y, x + width, y + height]);
  return centres.map((centre, index) => {
    const corners = cells.cellPolygon(index).map(([across, down]) => ({ x: across, y: down }));
    return corners.slice(1).map((to, side) => {
      const from = present(corners[side], 'a corner');
      const justPast = (axis: 'x' | 'y'): number =>
        centre[axis] + ((from[axis] + to[axis]) / 2 - centre[axis]) * 1.001;
      const beyond = triangles.find(justPast('x'), justPast('y'), index);
      return {
        points: wandering(from, to),
        beyond: beyond < centres.length && beyond !== index ? beyond : undefined,
      };
    });
  });
}

export function lineThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

/** The corners of a province. */
export function cornersOf(borders: readonly Border[]): Point[] {
  return borders.flatMap(({ points }) => points.slice(1));
}
