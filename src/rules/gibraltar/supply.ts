import { remembered } from '../../engine/remembered.ts';
import { flood, wayBack, type Reached, type Square } from '../../geometry/square.ts';
import { enemiesBeside, forcesOf, holderOf, holdsEnemy, type Field } from './field.ts';
import { adjacentTo } from './land.ts';
import { SIDES, type Side } from './words.ts';

function floodFromDepot(field: Field, side: Side): Map<Square, Reached> {
  const depot = field.land.depots[side];
  if (depot === undefined || holdsEnemy(field, side, depot)) return new Map();
  const carries = (square: Square): boolean =>
    holderOf(field, square) === side ||
    (holderOf(field, square) === undefined && enemiesBeside(field, side, square).length === 0);
  return flood(depot, (square) => adjacentTo(field.land, square).filter(carries));
}

const supplied = remembered(
  (field: Field) => new Map(SIDES.map((side) => [side, floodFromDepot(field, side)])),
);

/** G16: the chain from a force to its depot, or undefined if it is cut off. */
export function supplyLine(field: Field, side: Side, force: Square): Square[] | undefined {
  const reached = supplied(field).get(side);
  return reached?.has(force) ? wayBack(reached, force) : undefined;
}

export function cutOffForces(field: Field, side: Side): Square[] {
  return forcesOf(field, side).filter((force) => !supplied(field).get(side)?.has(force));
}
