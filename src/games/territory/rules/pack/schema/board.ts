import { z } from 'zod';
import { nameField } from '../../../../../engine/validation/fields.ts';
import { LIMITS } from '../../../../../engine/vocabulary/limits.ts';
import { hexField } from '../../../../shared/rules/tiles.ts';
import { ICONS, SCENES } from '../../../../shared/vocabulary/tiles.ts';
import { choicesIn, SHAPES, SITES } from '../../../vocabulary/pack-terms.ts';
import { SIDE_COLOURS } from '../../../vocabulary/terms.ts';
import { cited, formula, formulaName, label, partId, parts, wording } from './fields.ts';

const kind = {
  name: label,
  text: wording
    .optional()
    .describe('What it does at the table. It is on the key, and on the sheet of a battle there.'),
  falls: z
    .boolean()
    .default(true)
    .describe('Whether its holder can lose it, other than by the organiser’s hand.'),
  countsAs: z.array(partId).max(LIMITS.packParts).default([]).describe('Other kinds that it counts as.'),
  figures: parts(formulaName, formula).describe(
    'Its value for each of the pack’s `figures`. It is 0, unless given.',
  ),
  clause: cited,
};

export const groundSchema = z.strictObject({
  ...kind,
  art: z.enum(SCENES).default('plain').describe('Its picture.'),
  share: z
    .int()
    .min(0)
    .max(100)
    .optional()
    .describe(
      'How often it is drawn for a random map, against the other kinds. Unless given, it is 1, or 0 for a kind with a `count`.',
    ),
  count: formula.default(0).describe('How many a generated map has, besides those that are drawn.'),
  lies: z
    .enum(choicesIn(SITES))
    .default('anywhere')
    .describe('Where those lie. The `start` is the first tile laid.'),
  claimable: z
    .boolean()
    .default(true)
    .describe('Whether it can be claimed at the start. If not, it starts unowned.'),
  takesBuilding: z.boolean().default(true).describe('Whether a building can stand on it.'),
});

export const buildingSchema = z.strictObject({
  ...kind,
  icon: z.enum(ICONS).default('tower').describe('Its badge.'),
  atStart: z
    .boolean()
    .optional()
    .describe(
      'Whether a new map has some. Unless given, it has, but for a kind that an action builds at a price.',
    ),
});

const placeSchema = z.strictObject({
  name: nameField.describe('What it is called.'),
  at: hexField.optional().describe('Where it lies: [q, r] on hexes, or else [across, down] on any scale.'),
  links: z
    .array(nameField)
    .max(LIMITS.packParts)
    .default([])
    .describe(
      'The names of the places that it is linked to, both ways. If no place has any, Warmap proposes them.',
    ),
  ground: partId.optional().describe('Its kind of ground. It is the first kind, unless given.'),
  building: partId.optional().describe('Its building.'),
  side: partId.optional().describe('The side that starts with it.'),
});

export const boardSchema = z.strictObject({
  shape: z
    .enum(choicesIn(SHAPES))
    .default('hexes')
    .describe(
      'Provinces and stars are neighbours where they are linked. Planets have no neighbours, and are listed under `places`.',
    ),
  word: nameField.default('tile').describe('What one place is called.'),
  places: z
    .array(placeSchema)
    .max(LIMITS.tiles)
    .default([])
    .describe('A given board. With none, the organiser makes a map.'),
  fewestEach: formula.default(6).describe('The fewest places on a map, for each player.'),
  mostEach: formula.default(8).describe('The most, which a generated map has.'),
  touch: formula.default(2).describe('How many tiles a new one must touch as a map is laid: 1 or 2.'),
  spaced: z
    .strictObject({
      ground: partId.describe('The kind.'),
      every: formula.describe('One generated tile in so many is of this kind.'),
    })
    .optional()
    .describe('A kind of ground that starts a random map, and is never laid next to itself.'),
  kit: z
    .strictObject({
      tiles: formula.describe('The tiles in a kit.'),
      buildings: formula.describe('The buildings of each kind in a kit.'),
    })
    .optional()
    .describe('A limit on buildings: so many of each kind for each kit, or part of one.'),
  control: z
    .strictObject({
      tally: formulaName.describe('A tally that is kept on `share`.'),
      total: formula.optional().describe('The most that one place’s shares can come to.'),
    })
    .optional()
    .describe('Control by degree: a place is held by whoever has more of this tally on it than any other.'),
});

export const setUpSchema = z.strictObject({
  fewestPlayers: formula.default(2).describe('How many players the campaign needs.'),
  claims: formula
    .optional()
    .describe('How many places each player claims, in turn. With no number, all are claimed.'),
  lastPlacings: formula
    .default(1)
    .describe('The buildings that each may still place, once one player stops.'),
  newMap: z
    .strictObject({
      each: formula.describe('Its tiles for each latecomer.'),
      spaced: formula.default(0).describe('Its fewest tiles of the board’s `spaced` kind.'),
    })
    .optional()
    .describe('Latecomers claim a new map. Without this, they start with no land.'),
});

export const sideSchema = z.strictObject({
  name: label,
  colour: z
    .enum(SIDE_COLOURS)
    .optional()
    .describe('Its colour on the map. It is the next free one, unless given.'),
});
