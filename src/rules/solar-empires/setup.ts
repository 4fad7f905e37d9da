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
import { NO_BATTLES } from '../../engine/ledger.ts';
import { LIMITS } from '../../engine/limits.ts';
import { firstRepeat } from '../../engine/lists.ts';
import type { Player } from '../../engine/state.ts';
import { isOn } from '../../geometry/square.ts';
import { tileField, tileFrom, tileList } from '../planetary-empires/tiles.ts';
import { MAIN_MAP } from '../planetary-empires/words.ts';
import { kindOf, optionsSchema } from './options.ts';
import { atTurnStart } from './planets.ts';
import { planetName, TILES_PER_PLANET } from './random-system.ts';
import type { Commander, Fleet, Go, State } from './state.ts';
import { inSun } from './system.ts';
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
  order: z.array(idField).optional(),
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
    order?.forEach((id, index) => checkPlayer(id, 'order', index));
    if (order && (order.length !== players.length || firstRepeat(order, String) >= 0))
      complain('Name each player once', 'position', 'order');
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
    const afloat = Object.entries(fleets).filter(([, { at }]) => at !== null);
    const [second] = afloat[firstRepeat(afloat, ([, { at }]) => String(at))] ?? [];
    if (second !== undefined) complain('Another fleet is here already', 'position', 'fleets', second, 'at');
    for (const id of Object.keys(fleets)) checkPlayer(id, 'fleets', id);
  });

export type Setup = z.output<typeof setupSchema>;

export const FRESH_GO: Go = { step: 'redistribute', origin: null, jump: null };

export function newCommander({ id, name, army }: Player, fleet: Fleet | null): Commander {
  return { id, name, army, status: 'playing', fleet, won: 0, drawn: 0, lost: 0 };
}

/** A fleet that has yet to be launched. */
export function inDock(points: number | null | undefined): Fleet | null {
  return points ? { at: null, points, left: points } : null;
}

export function start({ options, players, position }: Setup): State {
  const fleets = new Map(Object.entries(position?.fleets ?? {}));
  const order = position ? (position.order ?? players.map(({ id }) => id)) : null;
  return {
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
}
