import { countWhere, present } from '../../engine/lists.ts';
import { refuse, type Refusal } from '../../engine/refusal.ts';
import type { Planet, State, World } from './state.ts';
import type { Sector } from './system.ts';
import type { PlanetState } from './words.ts';

/** Where a planet is, or will be so many turns from now. */
export function sectorOf({ stations, station }: Pick<World, 'stations' | 'station'>, ahead = 0): Sector {
  return present(stations[(station + ahead) % stations.length], 'a station');
}

export function occupiersOf({ tiles }: Pick<World, 'tiles'>): string[] {
  const occupiers: string[] = [];
  for (const { owner } of tiles) if (owner !== null && !occupiers.includes(owner)) occupiers.push(owner);
  return occupiers;
}

export function occupies({ tiles }: World, player: string): boolean {
  return tiles.some(({ owner }) => owner === player);
}

/** The player who is alone on a planet, if one is. */
export function soleOccupier({ tiles }: World): string | undefined {
  let sole: string | undefined;
  for (const { owner } of tiles) {
    if (owner === null || owner === sole) continue;
    if (sole !== undefined) return undefined;
    sole = owner;
  }
  return sole;
}

export function controls({ tiles }: World, player: string): boolean {
  return tiles.every(({ owner }) => owner === player);
}

/** S6. */
export function stateOf(planet: World): PlanetState {
  const [first, second] = occupiersOf(planet);
  if (first === undefined) return 'unoccupied';
  if (second !== undefined) return 'contested';
  return controls(planet, first) ? 'controlled' : 'occupied';
}

export function planetsControlled({ planets }: State, player: string): number {
  return countWhere(planets, (planet) => controls(planet, player));
}

export function tilesHeld({ planets }: State, player: string): number {
  return planets.reduce((held, { tiles }) => held + countWhere(tiles, ({ owner }) => owner === player), 0);
}

/** A planet as a turn finds it. */
export function atTurnStart(world: World): Planet {
  return { ...world, steady: stateOf(world) === 'controlled', newlyAlone: false, assaulted: false };
}

/** A planet that a user has named, or why there is none. */
export function namedPlanet({ planets }: State, id: string): Planet | Refusal {
  return (
    planets.find((planet) => planet.id === id) ?? refuse('unknown-planet', `There is no planet “${id}”.`)
  );
}

/** A planet that the rules know to exist. */
export function planetOf({ planets }: State, id: string): Planet {
  return present(
    planets.find((planet) => planet.id === id),
    `the planet ${id}`,
  );
}
