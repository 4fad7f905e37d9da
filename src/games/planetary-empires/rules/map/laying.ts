import { z } from 'zod';
import { noChoice } from '../../../../engine/contract/command.ts';
import type { Dice } from '../../../../engine/dice/dice.ts';
import { refuse } from '../../../../engine/validation/refusal.ts';
import { sameHex } from '../../../../geometry/hex.ts';
import { present } from '../../../../util/arrays.ts';
import { countOf } from '../../../../util/text.ts';
import { drawTerrain, firstTiles, furtherTiles, sites } from '../../../shared/rules/random-map.ts';
import { hexField, newTiles } from '../../../shared/rules/tiles.ts';
import { MAIN_MAP, type Terrain } from '../../../shared/vocabulary/tiles.ts';
import { command, type Event } from '../command.ts';
import { mapSizes, tooFewPlayers, wrongSize } from '../players/joining.ts';
import type { Phase, State } from '../state.ts';
import { outOfTurn, outside } from '../turns.ts';
import { sizeField } from './map-making.ts';

function laying({ phase }: State): Extract<Phase, { name: 'laying' }> {
  return present(phase.name === 'laying' ? phase : null, 'a map being laid');
}

function tileInHand(state: State): Terrain {
  return present(laying(state).drawn, 'a drawn tile');
}

export const startLaying = command({
  summary: 'Have the players lay the map in turn (P3), in place of any that there is.',
  givenBy: ['organiser'],
  fields: z.strictObject({ size: sizeField.optional() }),
  barred: (state) => outside('muster')(state) ?? tooFewPlayers(state),
  prompt: mapSizes,
  decide: (state, { size = mapSizes(state).most }, _actor, dice) =>
    wrongSize(state, size) ?? [
      { type: 'laying-begun', size, tiles: newTiles([], MAIN_MAP, firstTiles(dice)) },
    ],
  examples: ({ fewest, most }) => [{ size: fewest }, { size: most }],
});

export const layTile = command({
  summary: 'Lay the tile that was drawn for you, or a spaceport instead (P2).',
  givenBy: ['player'],
  fields: z.strictObject({ at: hexField, spaceport: z.boolean().default(false) }),
  answers: 'go',
  barred: (state, actor) => outside('laying')(state) ?? outOfTurn(state, actor, 'P3'),
  prompt: (state) => ({ terrain: tileInHand(state), choices: sites(state.tiles, state.options) }),
  decide(state, { at, spaceport }, player) {
    const { tiles, options } = state;
    const site = sites(tiles, options).find((open) => sameHex(open.at, at));
    if (!site) {
      const touching = countOf(options.tilesToTouch, 'tile');
      return refuse('bad-site', `A tile goes in an empty place that touches at least ${touching}.`, 'P2');
    }
    if (spaceport && !site.spaceport)
      return refuse('spaceports-touch', 'No spaceport goes next to another.', 'P2');
    const terrain = spaceport ? 'spaceport' : tileInHand(state);
    return [{ type: 'tiles-laid', player, tiles: newTiles(tiles, MAIN_MAP, [{ at, terrain }]) }];
  },
  examples: ({ choices }) => choices.flatMap((site) => [{ at: site.at }, site]),
});

export const layRest = command({
  summary: 'Have the generator lay the tiles that are still missing (P2).',
  givenBy: ['organiser'],
  ...noChoice,
  barred: outside('laying'),
  decide(state, _fields, _actor, dice) {
    const rest = furtherTiles(state.tiles, laying(state).size, state.options, dice);
    return [{ type: 'tiles-laid', player: null, tiles: newTiles(state.tiles, MAIN_MAP, rest) }];
  },
});

/** Draws the next tile or, with the map complete, goes on to the pieces. */
export function afterLaying({ phase, tiles }: State, dice: Dice): Event[] | undefined {
  if (phase.name !== 'laying') return undefined;
  if (tiles.length >= phase.size) return [{ type: 'placing-begun' }];
  return phase.drawn ? undefined : [{ type: 'tile-drawn', terrain: drawTerrain(dice) }];
}
