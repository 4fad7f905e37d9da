import { z } from 'zod';
import { diceValueSchema } from '../../../engine/dice/dice-value.ts';
import {
  amount,
  count,
  edit,
  face,
  faces,
  flag,
  id,
  ids,
  list,
  modifiers,
  newPlayer,
  object,
  pair,
  throws,
  type EventOf,
  type Stored,
} from '../../../engine/log/shapes.ts';
import { nameField, roundField } from '../../../engine/validation/fields.ts';
import { conquestRoll } from '../../shared/rules/conquest.ts';
import { correction, result } from '../../shared/rules/result.ts';
import { spoil } from '../../shared/rules/spoils.ts';
import { piece, terrain, tiles } from '../../shared/rules/tiles.ts';
import { ASSETS, SPENDINGS } from '../vocabulary/terms.ts';

const placement = object({ tile: id, piece });
export type Placement = Stored<typeof placement>;

const claim = object({ tile: id, player: id });
export type Claim = Stored<typeof claim>;

const position = object({ round: roundField, tiles, fought: list(pair) });
export type PlanetaryPosition = Stored<typeof position>;

/** P9: what one kind of piece is worth to one player. */
const strength = object({
  held: count,
  figure: diceValueSchema,
  /** The die, where the figure is one and a piece is held (P16). */
  face: face.nullable(),
  total: amount,
  edge: count,
});
export type Strength = Stored<typeof strength>;

/** One player's half of a battle sheet. */
const half = object({
  player: id,
  tiles: count,
  points: amount,
  /** What has been added to the agreed size. */
  bonuses: modifiers,
  strengths: z.record(z.enum(ASSETS), strength),
  power: count,
  bastionDice: count,
  bastionRolls: faces,
  specialRules: count,
});
export type Half = Stored<typeof half>;

/** P13. */
const spent = object({ player: id, on: z.enum(SPENDINGS), ally: id.nullable() });
export type Spent = Stored<typeof spent>;

const unfought = z.enum(['declined', 'called-off', 'lapsed']);
export type Unfought = Stored<typeof unfought>;

const forfeit = z.enum(['absent', 'dropout', 'passed', 'no-use', 'capped']);
export type Forfeit = Stored<typeof forfeit>;

const attempts = z.int().min(0).max(100);

export const terms = z.discriminatedUnion('kind', [
  object({ kind: z.literal('battle'), points: count }),
  object({ kind: z.literal('call-off') }),
  result.extend({ kind: z.literal('result') }),
]);
export type BattleTerms = Stored<typeof terms>;

/** Where `player` may be null, the generator acted. */
export const EVENTS = {
  joined: { player: newPlayer.extend({ row: nameField.optional() }), newcomer: flag },
  'army-changed': { player: id, army: nameField, row: nameField.optional() },
  'dropout-announced': { player: id },
  'dropped-out': { player: id },

  'map-made': { how: z.enum(['generated', 'drawn']), tiles },
  'laying-begun': { size: count, tiles },
  'tile-drawn': { terrain },
  'tiles-laid': { player: id.nullable(), tiles },
  'placing-begun': {},
  'pieces-placed': { player: id.nullable(), placements: list(placement) },
  'placing-stopped': { player: id, turnsLeft: ids },
  'draft-begun': { players: ids },
  'map-opened': { map: nameField, tiles, players: ids },
  'tiles-claimed': { claims: list(claim), dealt: flag },
  'draft-ended': {},
  'map-edited': { ...edit, position },

  'battle-arranged': { battle: id, players: pair, points: count, byOrganiser: flag },
  'sheet-drawn': { battle: id, sides: list(half).length(2) },
  'bonus-spent': { battle: id, spent },
  'battle-dropped': { battle: id, players: pair, how: unfought },
  'battle-fought': { battle: id, players: pair, result, attempts },
  /** `attempts` are those that the battle gives from now on. */
  'result-corrected': { ...correction, between: pair, attempts },
  'spoils-returned': { spoils: list(spoil) },

  'round-begun': { round: count },
  'round-ended': { round: count },
  'order-fixed': { order: ids, throws },
  'attempts-lost': { player: id, battles: ids, why: forfeit },
  'attempt-made': { player: id, battle: id, tile: id, from: id, roll: conquestRoll },
  'piece-built': { player: id, battle: id, tile: id, piece },
};

export type OwnEvent = EventOf<typeof EVENTS>;
