import { z } from 'zod';
import {
  distinctIds,
  idField,
  nameField,
  playerFields,
  playerList,
  pointsField,
  squareField,
} from '../../engine/fields.ts';
import { nextBattleId, NO_BATTLES } from '../../engine/ledger.ts';
import { LIMITS } from '../../engine/limits.ts';
import { firstRepeat, unique } from '../../engine/lists.ts';
import { isOn } from '../../geometry/square.ts';
import { tileField, tileFrom, tileList } from '../planetary-empires/tiles.ts';
import { MAIN_MAP } from '../planetary-empires/words.ts';
import { apply } from './apply.ts';
import { fleetAt, fleetsMeet, inDock } from './fleets.ts';
import { kindOf, optionsSchema } from './options.ts';
import { atTurnStart } from './planets.ts';
import { planetName, TILES_PER_PLANET } from './random-system.ts';
import { FRESH_GO, newCommander, type State } from './state.ts';
import { inSun, type Sector } from './system.ts';
import { ECOSYSTEMS, FROM_FLEET, MOST_PLAYERS, SYSTEM } from './words.ts';

export const sectorField = squareField.refine(
  (sector) => isOn(SYSTEM, sector),
  'The sectors run from A1 to P16 (S1)',
);

const surfaceTileField = tileField.extend({
  map: z.literal(MAIN_MAP, 'A planet has one map (S3)').default(MAIN_MAP),
  piece: z.null('A planet’s tiles have no pieces (S3)').optional(),
});

const planetField = z
  .strictObject({
    id: idField.refine(
      (id) => id !== FROM_FLEET,
      `“${FROM_FLEET}” has a meaning of its own, and cannot be a planet’s id`,
    ),
    name: nameField.optional(),
    kind: idField,
    ecosystem: z.enum(ECOSYSTEMS),
    stations: z.array(sectorField).min(1, 'A planet needs a station').max(LIMITS.stations),
    station: z.int().min(0).default(0),
    tiles: tileList(surfaceTileField)
      .min(1, 'A planet needs a tile')
      .max(LIMITS.tilesPerPlanet, `A planet has ${LIMITS.tilesPerPlanet} tiles at most`)
      .superRefine(distinctIds('tile')),
  })
  .refine(({ stations, station }) => station < stations.length, {
    path: ['station'],
    error: 'This counts from 0, and must be below the number of stations',
  });

const fleetField = z
  .strictObject({
    at: sectorField.refine((sector) => !inSun(sector), 'No fleet can be in the sun (S10)').nullable(),
    points: pointsField,
    left: z.int().min(0).optional(),
  })
  .refine(({ points, left = points }) => left <= points, {
    path: ['left'],
    error: 'This is more than the fleet’s points',
  });

const positionSchema = z.strictObject({
  order: z.array(idField).default([]).describe('The order of goes in turn 1. Anybody left out goes last.'),
  planets: z
    .array(planetField)
    .max(LIMITS.planets, `A system holds ${LIMITS.planets} planets at most`)
    .superRefine(distinctIds('planet')),
  fleets: z.record(idField, fleetField).default({}),
});

export const fleetPointsField = pointsField
  .nullish()
  .describe('The points of the player’s fleet, if any (S9).');

export const setupSchema = z
  .strictObject({
    options: optionsSchema.prefault({}),
    players: playerList(z.strictObject({ ...playerFields, fleet: fleetPointsField })),
    position: positionSchema.nullish(),
  })
  .superRefine(({ options, players, position }, context) => {
    const complain = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', path, message });
    const checkPlayer = (id: string, ...path: (string | number)[]): void => {
      if (!players.some((player) => player.id === id))
        complain(`“${id}” is not one of the players`, 'position', ...path);
    };
    if (!position) {
      if (players.length > MOST_PLAYERS)
        complain(`A system has room for ${MOST_PLAYERS} players (S2)`, 'players');
      return;
    }
    if (players.length === 0) complain('A campaign under way needs a player', 'players');
    const { order, planets, fleets } = position;
    order.forEach((id, index) => checkPlayer(id, 'order', index));
    if (firstRepeat(order, String) >= 0) complain('Name no player twice', 'position', 'order');
    planets.forEach(({ kind, tiles }, planet) => {
      if (!kindOf(options, kind))
        complain(
          `Expected one of: ${Object.keys(options.kinds).join(', ')}`,
          'position',
          'planets',
          planet,
          'kind',
        );
      tiles.forEach(
        ({ owner }, tile) => owner && checkPlayer(owner, 'planets', planet, 'tiles', tile, 'owner'),
      );
    });
    const crowds = new Map<Sector | null, number>();
    for (const [id, { at }] of Object.entries(fleets)) {
      checkPlayer(id, 'fleets', id);
      const others = crowds.get(at) ?? 0;
      if (at !== null && others >= 2)
        complain('Two fleets are here already (S12)', 'position', 'fleets', id, 'at');
      crowds.set(at, others + 1);
    }
  });

export type Setup = z.output<typeof setupSchema>;

/** S12: two fleets that a position puts in one sector await a battle there. The later to go is its attacker. */
function withFleetBattles(first: State, order: readonly string[]): State {
  return order.reduce((state, player, index) => {
    const at = fleetAt(state, player);
    const met = order.slice(0, index).find((other) => fleetAt(state, other) === at);
    return at === undefined || met === undefined
      ? state
      : apply(state, fleetsMeet(state, nextBattleId(state.battles), [player, met], at));
  }, first);
}

export function start({ options, players, position }: Setup): State {
  const fleets = new Map(Object.entries(position?.fleets ?? {}));
  const order = position ? unique([...position.order, ...players.map(({ id }) => id)]) : null;
  const state: State = {
    options,
    players: players.map(({ id, name = id, army, fleet }) => {
      const given = fleets.get(id);
      return newCommander(
        { id, name, army },
        given ? { ...given, left: given.left ?? given.points } : inDock(fleet),
      );
    }),
    round: 1,
    winners: [],
    proposals: [],
    battles: NO_BATTLES,
    planets: (position?.planets ?? []).map((planet, index) =>
      atTurnStart({
        ...planet,
        name: planet.name ?? planetName(index),
        tiles: planet.tiles.map((tile, place) => tileFrom(tile, index * TILES_PER_PLANET + place)),
      }),
    ),
    order,
    toGo: order ?? [],
    go: FRESH_GO,
    flights: [],
    attempts: [],
    attemptsMade: [],
    months: [],
  };
  return withFleetBattles(state, order ?? []);
}
