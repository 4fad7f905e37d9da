import { contendersIn, opponentOf, pairOf } from '../../../../engine/battles/battle.ts';
import { overtake } from '../../../../engine/battles/proposals.ts';
import type { Event } from '../command.ts';
import type { OwnEvent, Unfought } from '../events.ts';
import { placeFleet } from '../fleets/fleets.ts';
import type { FleetResult, GroundResult } from '../shapes.ts';
import {
  attackerIn,
  type Battle,
  type FleetBattle,
  type Landing,
  type State,
  type SurfaceBattle,
} from '../state.ts';
import { planetOf } from '../system/planets.ts';

export function dropped(battle: Battle, how: Unfought): OwnEvent {
  return {
    type: 'battle-dropped',
    battle: battle.id,
    players: contendersIn(battle),
    planet: battle.kind === 'fleet' ? null : battle.planet,
    how,
  };
}

/** Drops a battle whatever has been proposed about it. */
export function overtaken(state: State, battle: Battle, how: Unfought): Event[] {
  return [...overtake(state, battle.id), dropped(battle, how)];
}

/** S13: the landings that wait on a fleet battle go ahead if their attacker is its `victor`, and otherwise fail. */
export function afterFleets(
  { battles }: State,
  { id }: Battle,
  victor: string | null,
  otherwise: Unfought,
): OwnEvent[] {
  return battles.open
    .filter((battle): battle is Landing => battle.kind === 'landing' && battle.after === id)
    .map((landing) =>
      attackerIn(landing) === victor
        ? { type: 'way-cleared', battle: landing.id, planet: landing.planet }
        : dropped(landing, otherwise),
    );
}

export function fleetsFought(state: State, battle: FleetBattle, result: FleetResult): OwnEvent[] {
  const players = pairOf(battle);
  const { disengaged: player, crippled, winner } = result;
  const flees = player !== null && !crippled.includes(player);
  return [
    { type: 'fleets-fought', battle: battle.id, players, result },
    ...(flees
      ? [{ type: 'fleet-fled', battle: battle.id, player, by: opponentOf(players, player) } as const]
      : []),
    ...afterFleets(state, battle, winner, 'repelled'),
  ];
}

/** S24: the tiles of the player who was tabled, and the empty ones. */
export function sweptTiles(state: State, planet: string, tabled: string): string[] {
  return planetOf(state, planet)
    .tiles.filter(({ owner }) => owner === null || owner === tabled)
    .map(({ id }) => id);
}

/** S23, S24. */
export function groundFought(state: State, battle: SurfaceBattle, result: GroundResult): OwnEvent[] {
  const { id, planet } = battle;
  const players = pairOf(battle);
  const { winner: player, tabled, moral } = result;
  const events: OwnEvent[] = [{ type: 'ground-fought', battle: id, players, planet, result }];
  if (player === null) return events;
  const lands = battle.kind === 'landing' && player === players[0];
  if (lands) events.push({ type: 'tiles-gained', player, planet, tiles: [battle.tile], how: 'foothold' });
  if (tabled !== null) {
    events.push({
      type: 'tiles-gained',
      player,
      planet,
      tiles: sweptTiles(state, planet, tabled),
      how: 'tabling',
    });
  } else if (lands || battle.kind === 'ground') {
    events.push({
      type: 'attempt-earned',
      battle: id,
      planet,
      player,
      loser: opponentOf(players, player),
      moral,
    });
  }
  return events;
}

/** S7: the attacker stays out, or goes back to where the fleet set out. */
export function calledOff(state: State, battle: Battle): OwnEvent[] {
  if (battle.kind !== 'fleet') return [dropped(battle, 'called-off')];
  return [
    dropped(battle, 'called-off'),
    placeFleet(state, attackerIn(battle), battle.origin, 'sent-back'),
    ...afterFleets(state, battle, null, 'called-off'),
  ];
}
