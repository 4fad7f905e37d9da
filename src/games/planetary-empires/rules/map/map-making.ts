import { z } from 'zod';
import { generatorDice } from '../../../../engine/dice/dice.ts';
import { nameField, seedField } from '../../../../engine/validation/fields.ts';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { times } from '../../../../util/arrays.ts';
import { randomMap } from '../../../shared/rules/random-map.ts';
import { groundField, newTiles, tileList, type Ground } from '../../../shared/rules/tiles.ts';
import { MAIN_MAP } from '../../../shared/vocabulary/tiles.ts';
import { command } from '../command.ts';
import { mapSizes } from '../players/joining.ts';
import { outside } from '../turns.ts';
import { overSupply, withRandomPieces } from './supply.ts';

export const sizeField = z
  .int()
  .min(2, 'A map needs at least 2 tiles')
  .max(LIMITS.tiles, `A campaign holds ${LIMITS.tiles} tiles at most`);

const NO_TILES = 'Draw at least one tile';

export const drawingField = tileList(groundField).min(1, NO_TILES);

export const generateMap = command({
  summary: 'Generate the map at once (P3), in place of any that there is.',
  givenBy: ['organiser'],
  fields: z.strictObject({
    size: sizeField.optional(),
    seed: seedField.optional(),
    pieces: z.boolean().default(true),
  }),
  barred: outside('muster'),
  prompt: mapSizes,
  decide(state, { size = mapSizes(state).most, seed, pieces }, _actor, campaignDice) {
    const { options } = state;
    const dice = generatorDice(seed, campaignDice);
    // The first tile is the spaceport in the middle of the map.
    const grounds = randomMap(size, options, dice).map((ground, index): Ground =>
      options.hiveCity && index === 0 ? { ...ground, terrain: 'hive-city' } : ground,
    );
    const bare = newTiles([], MAIN_MAP, grounds);
    return [
      {
        type: 'map-made',
        how: 'generated',
        tiles: pieces ? withRandomPieces(bare, [], options, dice) : bare,
      },
    ];
  },
  examples: ({ fewest }) => [{}, { size: fewest, pieces: false }],
});

export const drawMap = command({
  summary: 'Draw the map freely (P3), in place of any that there is.',
  givenBy: ['organiser'],
  fields: z.strictObject({
    tiles: tileList(groundField.extend({ map: nameField.optional() })).min(1, NO_TILES),
  }),
  barred: outside('muster'),
  prompt: mapSizes,
  decide({ options }, fields) {
    const tiles = newTiles([], MAIN_MAP, fields.tiles);
    return overSupply(tiles, options) ?? [{ type: 'map-made', how: 'drawn', tiles }];
  },
  examples: ({ most }) => [
    { tiles: times(most, (index) => ({ at: [index % 6, Math.floor(index / 6)] as const })) },
  ],
});
