import { nameOf } from '../../engine/players.ts';
import { refuse, type Refusal } from '../../engine/refusal.ts';
import { countOf } from '../../engine/words.ts';
import { byName, kingsMoves, squaresAround, straightLine } from '../../geometry/square.ts';
import { fleetBattleOf, otherFleets, sectorOfFleet } from './fleets.ts';
import type { State } from './state.ts';
import { inSun, nearSun, SECTORS, type Sector } from './system.ts';
import { SYSTEM } from './words.ts';

export interface Course {
  readonly to: Sector;
  readonly path: readonly Sector[];
  /** How many of its sectors are near the sun. */
  readonly rolls: number;
  /** As the crow flies, step by step. Of two equally safe courses the straighter is the one to draw. */
  readonly length: number;
}

const WAYS_ON = new Map(
  SECTORS.map((sector) => [sector, squaresAround(SYSTEM, sector).filter((next) => !inSun(next))]),
);

/** S12: the sector of a fleet that awaits a battle cannot be entered. */
function isClosed(state: State, occupant: string | undefined): boolean {
  return occupant !== undefined && fleetBattleOf(state, occupant) !== undefined;
}

/** The safest course to each other sector in reach, by name. */
export function safestCourses(state: State, player: string): Course[] {
  const from = sectorOfFleet(state, player);
  const fleets = otherFleets(state, player);
  const best = new Map<Sector, Course>([[from, { to: from, path: [], rolls: 0, length: 0 }]]);
  let improved = [...best.values()];
  for (let step = 0; step < state.options.fleetMove; step++) {
    const reached = new Map<Sector, Course>();
    for (const course of improved.filter(({ to }) => !fleets.has(to))) {
      for (const to of WAYS_ON.get(course.to) ?? []) {
        const rolls = course.rolls + Number(nearSun(to));
        const length = course.length + straightLine(course.to, to);
        const known = best.get(to);
        if ((known && (rolls - known.rolls || length - known.length) >= 0) || isClosed(state, fleets.get(to)))
          continue;
        const better = { to, path: [...course.path, to], rolls, length };
        best.set(to, better);
        reached.set(to, better);
      }
    }
    improved = [...reached.values()];
  }
  best.delete(from);
  return [...best.values()].sort((a, b) => byName(a.to, b.to));
}

/** What is wrong with a path that a player has laid. */
export function flawIn(state: State, player: string, path: readonly Sector[]): Refusal | undefined {
  const { fleetMove } = state.options;
  if (path.length > fleetMove)
    return refuse('too-far', `A fleet moves ${countOf(fleetMove, 'sector')} at most.`, 'S10');
  const fleets = otherFleets(state, player);
  let last = sectorOfFleet(state, player);
  for (const sector of path) {
    const met = fleets.get(last);
    if (met !== undefined)
      return refuse(
        'move-ended',
        `The move ends at ${last}, where it meets ${nameOf(state, met)}’s fleet.`,
        'S12',
      );
    if (kingsMoves(last, sector) !== 1)
      return refuse('not-touching', `${sector} is not one step from ${last}.`, 'S10');
    if (inSun(sector)) return refuse('into-the-sun', `${sector} is in the sun.`, 'S10');
    if (isClosed(state, fleets.get(sector)))
      return refuse('sector-closed', `The fleet at ${sector} awaits a battle, so nobody can enter.`, 'S12');
    last = sector;
  }
  return undefined;
}
