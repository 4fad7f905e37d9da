import { contendersIn, type Pair } from '../../../../engine/battles/battle.ts';
import { findPlayer } from '../../../../engine/players/players.ts';
import { refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { kingsMoves, squaresAround } from '../../../../geometry/square.ts';
import { present } from '../../../../util/arrays.ts';
import { SYSTEM } from '../../vocabulary/terms.ts';
import type { OwnEvent, Passage } from '../events.ts';
import type { Fleet, Half } from '../shapes.ts';
import type { FleetBattle, Planet, State } from '../state.ts';
import { occupies, sectorOf, soleOccupier, stateOf } from '../system/planets.ts';
import { nearestFree, SECTORS, type Sector } from '../system/system.ts';

/** A fleet that has yet to be launched. */
export function inDock(points: number | null | undefined): Fleet | null {
  return points ? { at: null, points, left: points } : null;
}

export function fleetOf(state: State, player: string): Fleet | undefined {
  return findPlayer(state, player)?.fleet ?? undefined;
}

/** Where the player's fleet is, if it is in play. */
export function fleetAt(state: State, player: string): Sector | undefined {
  return fleetOf(state, player)?.at ?? undefined;
}

/** The sector of a fleet that the rules know to be in play. */
export function sectorOfFleet(state: State, player: string): Sector {
  return present(fleetAt(state, player), 'a fleet in play');
}

/** The other players' fleets in play: whose each is, by its sector. */
export function otherFleets({ players }: State, player: string): Map<Sector, string> {
  const fleets = new Map<Sector, string>();
  for (const { id, fleet } of players) if (fleet?.at && id !== player) fleets.set(fleet.at, id);
  return fleets;
}

/** Puts a fleet in a sector or, if another fleet is there, in the nearest free one. */
export function placeFleet(state: State, player: string, near: Sector, how: Passage): OwnEvent {
  return { type: 'fleet-placed', player, at: nearestFree(near, [...otherFleets(state, player).keys()]), how };
}

/** S10. */
export function beside(sector: Sector | undefined, planet: Planet): boolean {
  return sector !== undefined && kingsMoves(sector, sectorOf(planet)) <= 1;
}

const BESIDE = new Map(SECTORS.map((at) => [at, [at, ...squaresAround(SYSTEM, at)]]));

/** Every sector that is `beside` the planet. */
export function sectorsBeside(planet: Planet): readonly Sector[] {
  return present(BESIDE.get(sectorOf(planet)), 'a sector');
}

/** S13: the planets that the player's fleet would defend from this sector. */
export function defendedFrom({ planets }: State, player: string, sector: Sector | undefined): Planet[] {
  return planets.filter((planet) => beside(sector, planet) && soleOccupier(planet) === player);
}

export function defenderOf(state: State, planet: Planet): string | undefined {
  const occupier = soleOccupier(planet);
  return occupier !== undefined && beside(fleetAt(state, occupier), planet) ? occupier : undefined;
}

/** S14: it holds other players' troops, and none of this player's. */
export function isHostile(planet: Planet, player: string): boolean {
  return !occupies(planet, player) && stateOf(planet) !== 'unoccupied';
}

/** The battle that the player's fleet awaits. A fleet awaits one at most. */
export function fleetBattleOf({ battles }: State, player: string): FleetBattle | undefined {
  return battles.open.find(
    (battle): battle is FleetBattle => battle.kind === 'fleet' && contendersIn(battle).includes(player),
  );
}

/** Why the player's fleet can neither move nor refit. */
export function cannotSail(state: State, player: string): Refusal | undefined {
  if (fleetAt(state, player) === undefined) return refuse('no-fleet', 'You have no fleet in play.', 'S9');
  return (
    fleetBattleOf(state, player) &&
    refuse('awaits-battle', 'A fleet that awaits a battle cannot move.', 'S12')
  );
}

/** Starts a fleet battle. Each side brings its working ships. */
export function fleetsMeet(state: State, battle: string, players: Pair, origin: Sector): OwnEvent {
  const sides = players.map((player): Half => ({
    player,
    tiles: 0,
    points: fleetOf(state, player)?.left ?? 0,
    modifiers: [],
    bonus: null,
  }));
  return { type: 'fleets-met', battle, players, sector: sectorOfFleet(state, players[1]), origin, sides };
}
