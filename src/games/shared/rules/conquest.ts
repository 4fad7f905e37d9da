import type { z } from 'zod';
import { possibleValues, rollValue, sidesOf, type DiceValue } from '../../../engine/dice/dice-value.ts';
import { asDice, rollD6s, type Dice } from '../../../engine/dice/dice.ts';
import { describeModifier, totalOf, type Modifier } from '../../../engine/dice/modifier.ts';
import { amount, face, faces, flag, modifiers, object, type Stored } from '../../../engine/log/shapes.ts';
import type { Line } from '../../../engine/views/lines.ts';
import { sum, times } from '../../../util/arrays.ts';
import { countOf } from '../../../util/text.ts';
import { wordFor, type Terrain } from '../vocabulary/tiles.ts';
import type { conquestOptions } from './options.ts';
import { isSpaceport, touchesAny, type Tile } from './tiles.ts';

/** The numbers of P19. */
export type ConquestNumbers = Readonly<z.output<z.ZodObject<typeof conquestOptions>>>;

/** P20: the one shield that applies. */
export interface Shield {
  readonly reason: string;
  readonly figure: DiceValue;
}

/** One attempt on one tile. */
export interface Assault {
  readonly target: Tile;
  /** The attacker's tiles. */
  readonly from: readonly Tile[];
  readonly moral: boolean;
  readonly earlierAttempts: number;
  readonly shield: Shield | null;
}

export interface Odds {
  readonly reach: 'touching' | 'spaceport' | 'distant';
  /** What the dice and the modifiers must come to. */
  readonly target: number;
  readonly modifiers: readonly Modifier[];
  /** A shield whose die is still to come. */
  readonly shieldDie: Shield | null;
  /** The lowest 2D6 that succeeds, even if above 12. Null while a shield's die is still to come. */
  readonly needs: number | null;
  readonly chance: number;
}

export const conquestRoll = object({
  shieldDie: object({ sides: face, face, hit: flag.optional() }).nullable(),
  faces,
  modifiers,
  target: amount,
  taken: flag,
});
export type ConquestRoll = Stored<typeof conquestRoll>;

function reachOf({ target, from }: Assault): Odds['reach'] {
  if (touchesAny(target, from)) return 'touching';
  return isSpaceport(target) && from.some(isSpaceport) ? 'spaceport' : 'distant';
}

function terrainModifier(terrain: Terrain, numbers: ConquestNumbers): number {
  return {
    plain: 0,
    'defence-lines': numbers.defenceLinesModifier,
    ruins: numbers.ruinsModifier,
    river: numbers.riverModifier,
    mountain: numbers.mountainModifier,
    spaceport: numbers.spaceportModifier,
    'hive-city': numbers.spaceportModifier,
  }[terrain];
}

function modifiersOf(assault: Assault, shieldValue: number, numbers: ConquestNumbers): Modifier[] {
  const { target, moral, earlierAttempts, shield } = assault;
  return [
    { reason: 'moral win', value: moral ? numbers.moralModifier : 0, clause: 'P19' },
    { reason: wordFor(target.terrain), value: terrainModifier(target.terrain, numbers), clause: 'P19' },
    { reason: shield?.reason ?? 'shield', value: -shieldValue, clause: 'P20' },
    {
      reason: `for ${countOf(earlierAttempts, 'earlier attempt')}`,
      value: earlierAttempts * numbers.earlierAttemptModifier,
      clause: 'P19',
    },
  ].filter(({ value }) => value !== 0);
}

/** How many of the 36 throws of 2D6 come to this much or more. */
export function throwsOfAtLeast(needs: number): number {
  return sum(times(6, (index) => Math.min(6, Math.max(0, index + 8 - needs))));
}

function leastRoll(target: number, modifiers: readonly Modifier[]): number {
  return Math.max(2, target - totalOf(modifiers));
}

export function oddsOf(assault: Assault, numbers: ConquestNumbers): Odds {
  const reach = reachOf(assault);
  const target = reach === 'distant' ? numbers.distantNeeds : numbers.touchingNeeds;
  const figure = assault.shield?.figure ?? 0;
  const known = typeof figure === 'number';
  const modifiers = modifiersOf(assault, known ? figure : 0, numbers);
  const needs = target - totalOf(modifiers);
  const toCome = known ? [0] : possibleValues(figure);
  return {
    reach,
    target,
    modifiers,
    shieldDie: known ? null : assault.shield,
    needs: known ? leastRoll(target, modifiers) : null,
    chance: sum(toCome.map((value) => throwsOfAtLeast(needs + value))) / (36 * toCome.length),
  };
}

/** P19: the shield's die if it has one, then 2D6. There is no automatic success or failure. */
export function rollConquest(assault: Assault, numbers: ConquestNumbers, dice: Dice): ConquestRoll {
  const figure = assault.shield?.figure ?? 0;
  const { value, face } = rollValue(figure, dice, { what: 'the shield' });
  const faces = rollD6s(2, dice, { what: 'the conquest' });
  const modifiers = modifiersOf(assault, value, numbers);
  const { target } = oddsOf(assault, numbers);
  const shieldDie = face === null ? null : { sides: sidesOf(String(figure)), face };
  return { shieldDie, faces, modifiers, target, taken: sum(faces) + totalOf(modifiers) >= target };
}

/** "Ana takes Ashmere from Bo: rolled 4+5 = 9, needed 6+ (3+, with −2 mountain, −1 shield)." It is the `needs` of the odds. */
export function describeConquest(roll: ConquestRoll, attacker: string, prize: string): Line {
  const { shieldDie, faces, modifiers, target, taken } = roll;
  const why = modifiers.length > 0 ? ` (${target}+, with ${modifiers.map(describeModifier).join(', ')})` : '';
  const rolled = `rolled ${faces.join('+')} = ${sum(faces)}, needed ${leastRoll(target, modifiers)}+${why}`;
  return {
    text: `${attacker} ${taken ? 'takes' : 'fails to take'} ${prize}: ${rolled}.`,
    clause: 'P19',
    dice: [...(shieldDie ? [shieldDie] : []), ...asDice(faces)],
  };
}
