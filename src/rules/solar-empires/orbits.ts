import { pick, type Dice } from '../../engine/dice.ts';
import { bestBy, present, sum, times } from '../../engine/lists.ts';
import { kingsMoves, letterOf, numberOf } from '../../geometry/square.ts';
import { sectorOf } from './planets.ts';
import type { World } from './state.ts';
import { CENTRE, distanceFromSun, SECTORS, type Sector } from './system.ts';

export type Orbit = Pick<World, 'stations' | 'station'>;

const INNERMOST = { stations: 8, radius: 4 };
const OUTERMOST_RADIUS = 7.4;

/** S18. */
export const WINDOWS = { range: 2, longestWait: 3, turns: 12 };

/** S2: each station is the free sector nearest its point on the circle. Planets go round anticlockwise. */
function ringsFor(count: number, dice: Dice): Sector[][] {
  const free = new Set(SECTORS.filter((sector) => distanceFromSun(sector) > 1));
  return times(count, (orbit) => {
    const radius = INNERMOST.radius + (orbit * (OUTERMOST_RADIUS - INNERMOST.radius)) / (count - 1);
    const stations = INNERMOST.stations + orbit;
    const twist = dice.draw(100) / 100;
    return times(stations, (station) => {
      const angle = (2 * Math.PI * (station + twist)) / stations;
      const [row, column] = [CENTRE - radius * Math.sin(angle), CENTRE + radius * Math.cos(angle)];
      const miss = (sector: Sector): number =>
        (letterOf(sector) - row) ** 2 + (numberOf(sector) - column) ** 2;
      const nearest = present(bestBy([...free], (sector) => -miss(sector))[0], 'a free sector');
      free.delete(nearest);
      return nearest;
    });
  });
}

/** By how many turns in all the planets wait longer for a neighbour than S18 allows. */
export function overdue(orbits: readonly Orbit[]): number {
  const turns = times(WINDOWS.turns, (ahead) => orbits.map((orbit) => sectorOf(orbit, ahead)));
  return sum(
    orbits.map((_, index) => {
      let waited = 0;
      return turns.filter((sectors) => {
        const own = present(sectors[index], 'a planet');
        waited = sectors.some((other) => other !== own && kingsMoves(own, other) <= WINDOWS.range)
          ? 0
          : waited + 1;
        return waited > WINDOWS.longestWait;
      }).length;
    }),
  );
}

const TRIES_PER_SYSTEM = 400;

/**
 * Orbits under S2, started under S18. Any planet may become a home world and the range may be raised later,
 * so every planet gets its launch windows, whatever the range is now.
 */
export function randomOrbits(count: number, dice: Dice): Orbit[] {
  const anywhere = (stations: readonly Sector[]): Orbit => ({
    stations,
    station: dice.draw(stations.length),
  });
  let orbits = ringsFor(count, dice).map(anywhere);
  let late = overdue(orbits);
  for (let tries = 0; late > 0 && tries < TRIES_PER_SYSTEM; tries++) {
    const moved = pick(orbits, dice);
    const tried = orbits.map((orbit) => (orbit === moved ? anywhere(orbit.stations) : orbit));
    const triedLate = overdue(tried);
    if (triedLate <= late) [orbits, late] = [tried, triedLate];
  }
  return late === 0 ? orbits : randomOrbits(count, dice);
}

/** One turn, as it will be. */
export interface Conjunction {
  readonly round: number;
  readonly sectors: Readonly<Record<string, Sector>>;
  /** The pairs of planets that are within range of each other. */
  readonly windows: readonly (readonly [string, string])[];
}

/** S18: this turn and those to come. */
export function almanac(planets: readonly World[], round: number, range: number): Conjunction[] {
  return times(WINDOWS.turns, (ahead) => {
    const places = planets.map((planet) => [planet.id, sectorOf(planet, ahead)] as const);
    return {
      round: round + ahead,
      sectors: Object.fromEntries(places),
      windows: places.flatMap(([id, at], index) =>
        places
          .slice(index + 1)
          .filter(([, other]) => kingsMoves(at, other) <= range)
          .map(([other]) => [id, other] as const),
      ),
    };
  });
}
