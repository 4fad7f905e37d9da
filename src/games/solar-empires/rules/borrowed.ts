import { z } from 'zod';
import { wholeOption } from '../../../engine/validation/fields.ts';
import { LIMITS } from '../../../engine/vocabulary/limits.ts';
import { ofSeat } from '../../../engine/vocabulary/seat.ts';
import { countOf } from '../../../util/text.ts';
import type { Roll } from '../../shared/rules/conquest.ts';
import type { Laying } from '../../shared/rules/random-map.ts';
import { touchesAny, type Tile } from '../../shared/rules/tiles.ts';
import { groundIn, PRINTED_KINDS, TERRAINS } from '../../shared/vocabulary/tiles.ts';

/** What Solar Empires takes from Planetary Empires as printed: how a surface is laid, and the conquest roll. */

const modifier = (printed: number, meaning: string): z.ZodDefault<z.ZodInt> =>
  wholeOption(-12, 12, printed, `P19: ${meaning}`);

/** P2. */
export const layingOptions = {
  tilesToTouch: wholeOption(1, 2, 2, 'P2: Tiles that a new tile must touch'),
  tilesPerSpaceport: wholeOption(4, LIMITS.tiles, 8, 'P2: Generated tiles per spaceport'),
};

/** P19. */
export const conquestOptions = {
  touchingNeeds: wholeOption(2, 24, 3, 'P19: Roll needed for a touching tile'),
  distantNeeds: wholeOption(2, 24, 7, 'P19: Roll needed for a distant tile'),
  moralModifier: modifier(-2, 'Modifier for a moral win'),
  defenceLinesModifier: modifier(-1, 'Modifier for defence lines'),
  ruinsModifier: modifier(-1, 'Modifier for ruins'),
  riverModifier: modifier(-1, 'Modifier for a river'),
  mountainModifier: modifier(-2, 'Modifier for a mountain'),
  spaceportModifier: modifier(-2, 'Modifier for a spaceport or the hive city'),
  earlierAttemptModifier: modifier(-1, 'Modifier for each earlier attempt'),
};

export type LayingNumbers = Readonly<z.output<z.ZodObject<typeof layingOptions>>>;
/** The numbers of P19. */
export type ConquestNumbers = Readonly<z.output<z.ZodObject<typeof conquestOptions>>>;

export const terrainField = z.enum(TERRAINS).default('plain');

export function layingOf({ tilesToTouch, tilesPerSpaceport }: LayingNumbers): Laying {
  const box = ['plain', 'defence-lines', 'ruins', 'river', 'mountain'].map((terrain) => ({
    terrain,
    share: terrain === 'plain' ? 2 : 1,
  }));
  return { box, tilesToTouch, spaced: { terrain: 'spaceport', every: tilesPerSpaceport } };
}

const isSpaceport = ({ terrain }: Tile): boolean => terrain === 'spaceport' || terrain === 'hive-city';

const REACHES = {
  touching: 'for a tile that touches yours',
  spaceport: 'for a spaceport, as you hold one',
  distant: 'for a tile that does not touch yours',
};

/** P19: the roll for a tile, by a player who holds the tiles `from`. */
export function conquestOf(
  target: Tile,
  from: readonly Tile[],
  moral: boolean,
  earlier: number,
  numbers: ConquestNumbers,
): Roll {
  const reach = touchesAny(target, from)
    ? 'touching'
    : isSpaceport(target) && from.some(isSpaceport)
      ? 'spaceport'
      : 'distant';
  const terrains: Readonly<Record<string, number>> = {
    'defence-lines': numbers.defenceLinesModifier,
    ruins: numbers.ruinsModifier,
    river: numbers.riverModifier,
    mountain: numbers.mountainModifier,
    spaceport: numbers.spaceportModifier,
    'hive-city': numbers.spaceportModifier,
  };
  const clause = 'P19';
  const terms = [
    { reason: 'moral win', value: moral ? numbers.moralModifier : 0, clause },
    {
      reason: groundIn(PRINTED_KINDS, target.terrain).name,
      value: ofSeat(terrains, target.terrain) ?? 0,
      clause,
    },
    {
      reason: `for ${countOf(earlier, 'earlier attempt')}`,
      value: earlier * numbers.earlierAttemptModifier,
      clause,
    },
  ].filter(({ value }) => value !== 0);
  return {
    count: 2,
    target: reach === 'distant' ? numbers.distantNeeds : numbers.touchingNeeds,
    reach,
    reason: REACHES[reach],
    clause,
    terms,
  };
}
