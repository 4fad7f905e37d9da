import { recounted, type Correction } from '../../engine/correcting.ts';
import { addBattle, amendBattle, closeBattle, openBattle } from '../../engine/ledger.ts';
import { amend, changed } from '../../engine/lists.ts';
import { pastOf } from '../../engine/past-results.ts';
import { columnOf } from '../../engine/verdicts.ts';
import type { Result } from '../planetary-empires/state.ts';
import type { Tile } from '../planetary-empires/tiles.ts';
import type { BattleEvent, FleetEvent, OwnEvent } from './events.ts';
import { inDock } from './fleets.ts';
import { atTurnStart, soleOccupier, stateOf } from './planets.ts';
import {
  FRESH_GO,
  newCommander,
  type Battle,
  type Commander,
  type Fleet,
  type GroundBattle,
  type Landing,
  type Planet,
  type SolarPosition,
  type State,
} from './state.ts';

export function apply(state: State, event: OwnEvent): State {
  return changed(state, changesOf(state, event));
}

/** For a rule that must look past its own first events. */
export function applyAll(state: State, events: readonly OwnEvent[]): State {
  return events.reduce(apply, state);
}

function changesOf(state: State, event: OwnEvent): Partial<State> {
  const { players, planets, order, toGo, attempts } = state;
  const onPlanet = (id: string, ownerOf: (tile: Tile) => string | null): Planet[] =>
    planets.map((planet) => (planet.id === id ? withOwners(planet, ownerOf) : planet));
  switch (event.type) {
    case 'joined': {
      const { id } = event.player;
      return {
        players: [...players, newCommander(event.player, null)],
        order: order && [...order, id],
        toGo: toGo.length > 0 ? [...toGo, id] : toGo,
      };
    }
    case 'left':
      return {
        players: amend(players, event.player, { status: 'left', fleet: null }),
        planets: planets.map((planet) =>
          withOwners(planet, ({ owner }) => (owner === event.player ? null : owner)),
        ),
        order: order?.filter((id) => id !== event.player) ?? null,
        flights: state.flights.filter(({ player }) => player !== event.player),
        ...afterGo(state, event.player),
      };
    case 'fleet-fielded':
      return { players: amend(players, event.player, { fleet: inDock(event.points) }) };
    case 'results-recorded':
      return {
        past: [...pastOf(state), ...event.results],
        players: event.results.reduce((now, result) => withResult(now, result.between, result), players),
      };
    case 'map-edited':
      return edited(state, event.position, event.opening);
    case 'system-made':
      return { planets: event.planets.map(atTurnStart) };
    case 'planet-edited':
      return {
        planets: amend(planets, event.planet, {
          name: event.name,
          kind: event.kind,
          ecosystem: event.ecosystem,
        }),
      };
    case 'tiles-gained':
      return {
        planets: onPlanet(event.planet, ({ id, owner }) => (event.tiles.includes(id) ? event.player : owner)),
      };
    case 'redistributed':
      return {
        planets: onPlanet(event.planet, ({ id, owner }) =>
          event.tiles.includes(id) ? event.player : owner === event.player ? null : owner,
        ),
      };
    case 'attempt-earned': {
      const { battle, planet, player, loser, moral } = event;
      return { attempts: [...attempts, { battle, planet, player, loser, moral }] };
    }
    case 'result-corrected':
      return {
        battles: { ...state.battles, closed: state.battles.closed.map((battle) => corrected(battle, event)) },
        players: players.map((one) => (event.between.includes(one.id) ? recounted(one, one.id, event) : one)),
        attempts: [
          ...attempts.filter(({ battle }) => battle !== event.battle),
          ...(event.attempt ? [event.attempt] : []),
        ],
      };
    case 'attempt-lost':
      return { attempts: attempts.filter(({ battle }) => battle !== event.battle) };
    case 'attempt-made':
      return {
        planets: onPlanet(event.planet, ({ id, owner }) =>
          id === event.tile && event.roll.taken ? event.player : owner,
        ),
        attempts: attempts.filter(({ battle }) => battle !== event.battle),
        attemptsMade: [...state.attemptsMade, event.player],
      };
    case 'turn-begun':
      return { round: event.round, order: event.order, toGo: event.order, planets: planets.map(atTurnStart) };
    case 'go-ended':
      return afterGo(state, event.player);
    case 'turn-ended':
      return {
        planets: planets.map((planet) =>
          changed(planet, { station: (planet.station + 1) % planet.stations.length }),
        ),
        toGo: [],
        go: FRESH_GO,
        attemptsMade: [],
      };
    case 'month-ended':
      return { months: [...state.months, event.month] };
    case 'fleet-moved':
    case 'jump-forced':
    case 'fleet-placed':
    case 'fleet-refitted':
      return fleetChanges(state, event);
    default:
      return battleChanges(state, event);
  }
}

/** A planet whose holders are corrected counts as having been so since the turn began. */
function edited(state: State, position: SolarPosition, opening: boolean): Partial<State> {
  const { round, order, months } = position;
  const fleets = new Map(Object.entries(position.fleets));
  const planets = position.planets.map((world): Planet => {
    const before = state.planets.find(({ id }) => id === world.id);
    const same = before?.tiles.every(({ owner }, index) => owner === world.tiles[index]?.owner);
    return before && same
      ? { ...before, ...world }
      : { ...atTurnStart(world), assaulted: before?.assaulted ?? false };
  });
  return {
    round,
    order,
    months,
    planets,
    players: state.players.map((player) => ({ ...player, fleet: fleets.get(player.id) ?? null })),
    toGo: opening ? order : state.toGo,
  };
}

function afterGo({ toGo, go }: State, player: string): Partial<State> {
  return { toGo: toGo.filter((id) => id !== player), go: toGo[0] === player ? FRESH_GO : go };
}

function withOwners(before: Planet, ownerOf: (tile: Tile) => string | null): Planet {
  const tiles = before.tiles.map((tile) =>
    ownerOf(tile) === tile.owner ? tile : changed(tile, { owner: ownerOf(tile) }),
  );
  // Most attempts fail, and what is remembered of the tiles then still holds.
  if (tiles.every((tile, index) => tile === before.tiles[index])) return before;
  const after = changed(before, { tiles });
  const same = soleOccupier(after) === soleOccupier(before);
  return changed(after, {
    steady: before.steady && same && stateOf(after) === 'controlled',
    newlyAlone: same ? before.newlyAlone : soleOccupier(after) !== undefined,
  });
}

function withFleet(
  players: readonly Commander[],
  id: string,
  change: (fleet: Fleet) => Partial<Fleet>,
): Commander[] {
  return players.map((player) =>
    player.id === id && player.fleet
      ? changed(player, { fleet: changed(player.fleet, change(player.fleet)) })
      : player,
  );
}

function fleetChanges({ players, go, flights }: State, event: FleetEvent): Partial<State> {
  const fleet = (change: (now: Fleet) => Partial<Fleet>): Commander[] =>
    withFleet(players, event.player, change);
  switch (event.type) {
    case 'fleet-moved':
      return {
        players: fleet(() => ({ at: event.path.at(-1) ?? event.from })),
        go: { step: 'attack', origin: event.from, jump: null },
      };
    case 'jump-forced':
      return { go: { ...go, jump: event.owed ? 'owed' : 'made' } };
    case 'fleet-refitted':
      return { players: fleet(({ points }) => ({ left: points })), go: { ...go, step: 'attack' } };
    case 'fleet-placed': {
      const { at, how } = event;
      if (how === 'relaunched')
        return { players: fleet(({ points }) => ({ at, left: points })), go: { ...go, step: 'move' } };
      return {
        players: fleet(() => ({ at })),
        go: how === 'jumped' ? { ...go, jump: 'made' } : go,
        flights: flights.filter(({ player }) => player !== event.player),
      };
    }
  }
}

function withResult(players: readonly Commander[], pair: readonly string[], result: Result): Commander[] {
  return players.map((player) => {
    const column = columnOf(result, player.id);
    return pair.includes(player.id) ? changed(player, { [column]: player[column] + 1 }) : player;
  });
}

function corrected<Kind extends Battle>(battle: Kind, { battle: id, now }: Correction): Kind {
  return battle.id === id ? { ...battle, result: { ...battle.result, ...now, corrected: true } } : battle;
}

function battleChanges(state: State, event: BattleEvent): Partial<State> {
  const { battles, round, players } = state;
  if (event.type === 'assault-made') {
    return {
      planets: amend(state.planets, event.planet, { assaulted: true }),
      go: { ...state.go, step: 'end' },
    };
  }
  const { battle: id } = event;
  switch (event.type) {
    case 'fleets-met': {
      const { players, sector, origin, sides } = event;
      return {
        battles: addBattle(battles, {
          id,
          round,
          kind: 'fleet',
          status: 'agreed',
          result: null,
          players,
          sector,
          origin,
          sides,
        }),
      };
    }
    case 'landing-declared': {
      const { player, after, planet, tile, from, points, objectives } = event;
      const landing: Landing = {
        kind: 'landing',
        status: 'declared',
        id,
        round,
        sides: [],
        gameTurn: 0,
        rolls: [],
        result: null,
        players: [player],
        scatter: null,
        bombardments: 0,
        after,
        planet,
        tile,
        from,
        points,
        objectives,
      };
      return { battles: addBattle(battles, landing) };
    }
    case 'battle-arranged': {
      const { players, planet, points, objectives } = event;
      const ground: GroundBattle = {
        kind: 'ground',
        status: 'proposed',
        id,
        round,
        sides: [],
        gameTurn: 0,
        rolls: [],
        result: null,
        players,
        planet,
        points,
        objectives,
      };
      return { battles: addBattle(battles, ground) };
    }
    case 'way-cleared':
      return { battles: amendBattle(battles, id, { after: null }) };
    case 'landed': {
      const { players, tile, scatter, bombardments } = event;
      return { battles: amendBattle(battles, id, { players, tile, scatter, bombardments }) };
    }
    case 'sheet-drawn':
      return { battles: amendBattle(battles, id, { status: 'agreed', sides: event.sides }) };
    case 'game-turn-begun':
      return { battles: amendBattle(battles, id, { gameTurn: event.turn }) };
    case 'table-rolled': {
      const battle = openBattle(battles, id);
      return {
        battles: amendBattle(battles, id, {
          rolls: [...('rolls' in battle ? battle.rolls : []), ...event.rolls],
        }),
      };
    }
    case 'fleets-fought': {
      const { result } = event;
      return {
        battles: closeBattle(battles, id, { status: 'fought', round, result }),
        players: Object.entries(result.left).reduce(
          (all, [player, left]) =>
            withFleet(all, player, ({ at }) => ({ left, at: result.crippled.includes(player) ? null : at })),
          withResult(players, event.players, result),
        ),
      };
    }
    case 'fleet-fled':
      return { flights: [...state.flights, { battle: id, player: event.player, by: event.by }] };
    case 'ground-fought':
      return {
        // The chronicle keeps the rolls, so that old battles need not.
        battles: closeBattle(battles, id, { status: 'fought', round, result: event.result, rolls: [] }),
        players: withResult(players, event.players, event.result),
      };
    case 'battle-dropped':
      return { battles: closeBattle(battles, id, { status: event.how }) };
  }
}
