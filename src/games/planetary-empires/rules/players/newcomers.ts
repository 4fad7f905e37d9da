import { z } from 'zod';
import { generatorDice } from '../../../../engine/dice/dice.ts';
import { nameField, seedField } from '../../../../engine/validation/fields.ts';
import { refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { unique } from '../../../../util/arrays.ts';
import { countOf, slug } from '../../../../util/text.ts';
import { randomMap } from '../../../shared/rules/random-map.ts';
import { isSpaceport, newTiles, type Tile } from '../../../shared/rules/tiles.ts';
import { mapName } from '../../../shared/vocabulary/tiles.ts';
import { command } from '../command.ts';
import { drawingField, sizeField } from '../map/map-making.ts';
import { overSupply, withRandomPieces } from '../map/supply.ts';
import type { State } from '../state.ts';
import { outside } from '../turns.ts';

/** Those who wait for a map. */
export function newcomers({ players }: State): string[] {
  return players.filter(({ newcomer, status }) => newcomer && status === 'playing').map(({ id }) => id);
}

export function draftUnderWay({ draft }: State): Refusal | undefined {
  if (!draft) return undefined;
  return refuse('draft-under-way', `The tiles of ${mapName(draft.map)} must all be claimed first.`, 'P25');
}

function usualSize(state: State): number {
  return newcomers(state).length * state.options.newcomerTiles;
}

function noRoom(state: State, size: number): Refusal | undefined {
  if (state.tiles.length + size <= LIMITS.tiles) return undefined;
  return refuse('too-many-tiles', `A campaign holds ${countOf(LIMITS.tiles, 'tile')} at most.`);
}

function unfit(state: State, map: readonly Tile[]): Refusal | undefined {
  const { options, tiles } = state;
  if (map.length < newcomers(state).length)
    return refuse('wrong-size', 'Each newcomer needs a tile at least.', 'P25');
  if (map.filter(isSpaceport).length < options.newcomerSpaceports) {
    return refuse(
      'no-spaceport',
      `A new map needs at least ${countOf(options.newcomerSpaceports, 'spaceport')}.`,
      'P25',
    );
  }
  return map.some(({ piece }) => piece) ? overSupply([...tiles, ...map], options) : undefined;
}

export const openMap = command({
  summary: 'Give the waiting newcomers a new map to claim (P25): the `tiles` drawn, or else a generated one.',
  givenBy: ['organiser'],
  fields: z.strictObject({
    name: nameField,
    size: sizeField.optional(),
    seed: seedField.optional(),
    tiles: drawingField.optional(),
  }),
  barred: (state) =>
    outside('battles')(state) ??
    draftUnderWay(state) ??
    (newcomers(state).length > 0
      ? undefined
      : refuse('no-newcomers', 'No newcomer is waiting for a map.', 'P25')),
  prompt: (state) => ({
    players: newcomers(state),
    size: usualSize(state),
    name: `Moon ${unique(state.tiles.map(({ map }) => map)).length}`,
  }),
  decide(state, { name, size = usualSize(state), seed, tiles: drawn }, _actor, campaignDice) {
    const { options } = state;
    if (state.tiles.some(({ map }) => map === name || slug(mapName(map)) === slug(name))) {
      return refuse('name-taken', `There is a map called ${name} already.`);
    }
    const refusal = noRoom(state, drawn?.length ?? size);
    if (refusal) return refusal;
    const dice = generatorDice(seed, campaignDice);
    const bare = newTiles(
      state.tiles,
      name,
      drawn ?? randomMap(size, options, dice, options.newcomerSpaceports),
    );
    const tiles = drawn ? bare : withRandomPieces(bare, state.tiles, options, dice);
    return unfit(state, tiles) ?? [{ type: 'map-opened', map: name, tiles, players: newcomers(state) }];
  },
  examples: ({ name }) => [{ name }],
});
