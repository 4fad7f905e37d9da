import { pick, type Dice } from '../../../../engine/dice/dice.ts';
import { kingsMoves, letterOf, numberOf } from '../../../../geometry/square.ts';
import { present, sum, times } from '../../../../util/arrays.ts';
import type { World } from '../shapes.ts';
import { sectorOf } from './planets.ts';
import { CENTRE, distanceFromSun, SECTORS, type Sector } from './system.ts';

export type Orbit = Pick<World, 'stations' | 'station'>;

const INNERMOST = { stations: 8, radius: 4 };
const OUTERMOST_RADIUS = 7.4;

/** S18. */
export const WINDOWS = { range: 2, longestWait: 3, turns: 12 };

const OPEN_SPACE = SECTORS.filter((sector) => distanceFromSun(sector) > 1);

/** The first by name, of those that are equally near. */
function nearestTo(row: number, column: number, sectors: readonly Sector[]): Sector {
  let nearest: Sector | undefined;
  let least = Infinity;
  for (const sector of sectors) {
    const down = letterOf(sector) - row;
    const across = numberOf(sector) - column;
    const miss = down * down + across * across;
    if (miss < least) [nearest, least] = [sector, miss];
  }
  return present(nearest, 'a free sector');
}

/** S2: each station is the free sector nearest its point on the circle. Planets go round anticlockwise. */
function ringsFor(count: number, dice: Dice): Sector[][] {
  const free = [...OPEN_SPACE];
  return times(count, (orbit) => {
    const radius = INNERMOST.radius + (orbit * (OUTERMOST_RADIUS - INNERMOST.radius)) / (count - 1);
    const stations = INNERMOST.stations + orbit;
    const twist = dice.draw(100) / 100;
    return times(stations, (station) => {
      const angle = (2 * Math.PI * (station + twist)) / stations;
      const nearest = nearestTo(CENTRE - radius * Math.sin(angle), CENTRE + radius * Math.cos(angle), free);
      free.splice(free.indexOf(nearest), 1);
      return nearest;
    });
  });
}

/** The turns in which two planets are neighbours: a bit for each, this turn's the lowest. */
function meetings(a: Orbit, b: Orbit): number {
  let turns = 0;
  for (let ahead = 0; ahead < WINDOWS.turns; ahead++)
    if (kingsMoves(sectorOf(a, ahead), sectorOf(b, ahead)) <= WINDOWS.range) turns |= 1 << ahead;
  return turns;
}

/** By how many turns a planet with these meetings waits longer for a neighbour than S18 allows. */
function lateness(turns: number): number {
  let waited = 0;
  let late = 0;
  for (let ahead = 0; ahead < WINDOWS.turns; ahead++) {
    waited = turns & (1 << ahead) ? 0 : waited + 1;
    if (waited > WINDOWS.longestWait) late++;
  }
  return late;
}

/** Orbits, with the meetings of each pair. */
interface Sky {
  readonly orbits: readonly Orbit[];
  readonly met: readonly (readonly number[])[];
  /** The planets' lateness, in all. */
  readonly late: number;
}

function skyFrom(orbits: readonly Orbit[], met: Sky['met']): Sky {
  return { orbits, met, late: sum(met.map((row) => lateness(row.reduce((all, turns) => all | turns)))) };
}

function meetingsOf(orbit: Orbit, orbits: readonly Orbit[]): number[] {
  return orbits.map((other) => (other === orbit ? 0 : meetings(orbit, other)));
}

function skyOf(orbits: readonly Orbit[]): Sky {
  return skyFrom(
    orbits,
    orbits.map((orbit) => meetingsOf(orbit, orbits)),
  );
}

/** Only the meetings of the planet that is moved are worked out again. */
function withMoved(sky: Sky, moved: Orbit, to: Orbit): Sky {
  const index = sky.orbits.indexOf(moved);
  const orbits = sky.orbits.with(index, to);
  const own = meetingsOf(to, orbits);
  return skyFrom(
    orbits,
    sky.met.map((row, other) => (other === index ? own : row.with(index, own[other] ?? 0))),
  );
}

const TRIES_PER_SYSTEM = 400;

/**
 * Orbits under S2, started under S18. Any planet may become a home world and the range may be raised later,
 * so every planet gets its launch windows, whatever the range is now.
 */
export function randomOrbits(count: number, dice: Dice): readonly Orbit[] {
  const anywhere = (stations: readonly Sector[]): Orbit => ({
    stations,
    station: dice.draw(stations.length),
  });
  let sky = skyOf(ringsFor(count, dice).map(anywhere));
  for (let tries = 0; sky.late > 0 && tries < TRIES_PER_SYSTEM; tries++) {
    const moved = pick(sky.orbits, dice);
    const tried = withMoved(sky, moved, anywhere(moved.stations));
    if (tried.late <= sky.late) sky = tried;
  }
  return sky.late === 0 ? sky.orbits : randomOrbits(count, dice);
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
