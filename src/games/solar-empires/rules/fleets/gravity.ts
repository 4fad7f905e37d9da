import { rollD6s, type Dice } from '../../../../engine/dice/dice.ts';
import { byName, kingsMoves, letterOf, numberOf, straightLine } from '../../../../geometry/square.ts';
import { present, sum } from '../../../../util/arrays.ts';
import { throwsOfAtLeast } from '../../../shared/rules/conquest.ts';
import { EDGES, type Edge } from '../../vocabulary/terms.ts';
import type { OwnEvent } from '../events.ts';
import type { Options } from '../options.ts';
import type { GravityRoll } from '../shapes.ts';
import type { State } from '../state.ts';
import { distanceFromSun, isHit, nearSun, SECTORS, type Sector } from '../system/system.ts';
import { otherFleets } from './fleets.ts';

/** The chance of an emergency jump on a path that enters so many sectors near the sun. */
export function riskOf(nearSunSectors: number, { jumpOn }: Options): number {
  return 1 - (1 - throwsOfAtLeast(jumpOn) / 36) ** nearSunSectors;
}

/** S11: 2D6 for each sector near the sun, until one fails. Gives the path as far as the fleet got. */
export function runTheSun(
  path: readonly Sector[],
  { jumpOn }: Options,
  dice: Dice,
): { path: Sector[]; gravity: GravityRoll[] } {
  const gravity: GravityRoll[] = [];
  const failedAt = path.findIndex((sector) => {
    if (!nearSun(sector)) return false;
    const faces = rollD6s(2, dice, { what: `the sun’s pull at ${sector}` });
    const fails = sum(faces) >= jumpOn;
    gravity.push({ sector, faces, fails });
    return fails;
  });
  return { path: path.slice(0, failedAt < 0 ? undefined : failedAt + 1), gravity };
}

const JUMP_RING = SECTORS.filter((sector) => distanceFromSun(sector) === 3);

/** Where the player's fleet may jump to from this sector, by name. */
export function jumpsFrom(state: State, player: string, failedIn: Sector): Sector[] {
  const fleets = otherFleets(state, player);
  return JUMP_RING.filter((sector) => kingsMoves(sector, failedIn) === 2 && !fleets.has(sector));
}

const DISTANCE_FROM: Readonly<Record<Edge, (sector: Sector) => number>> = {
  north: letterOf,
  east: (sector) => -numberOf(sector),
  south: (sector) => -letterOf(sector),
  west: numberOf,
};

export function emergencyJump(state: State, player: string, failedIn: Sector, dice: Dice): OwnEvent[] {
  const allowed = jumpsFrom(state, player, failedIn);
  if (allowed.length === 0) return [{ type: 'jump-forced', player, faces: [], owed: false }];
  const scatter = dice.roll(6, { what: 'the jump’s scatter: 1 or 2 is a hit' });
  if (isHit(scatter)) return [{ type: 'jump-forced', player, faces: [scatter], owed: true }];
  const arrow = dice.roll(EDGES.length, { what: `the arrow: ${EDGES.join(', ')}` });
  const fromEdge = DISTANCE_FROM[present(EDGES[arrow - 1], 'an edge')];
  const [at] = allowed.sort(
    (a, b) =>
      fromEdge(a) - fromEdge(b) || straightLine(a, failedIn) - straightLine(b, failedIn) || byName(a, b),
  );
  return [
    { type: 'jump-forced', player, faces: [scatter, arrow], owed: false },
    { type: 'fleet-placed', player, at: present(at, 'a sector to jump to'), how: 'jumped' },
  ];
}
