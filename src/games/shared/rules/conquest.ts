import { possibleValues, rollValue, sidesOf, type DiceValue } from '../../../engine/dice/dice-value.ts';
import { asDice, rollD6s, type Dice } from '../../../engine/dice/dice.ts';
import { describeModifier, totalOf, type Modifier } from '../../../engine/dice/modifier.ts';
import { amount, face, faces, flag, modifiers, object, type Stored } from '../../../engine/log/shapes.ts';
import type { Line } from '../../../engine/views/lines.ts';
import { sum } from '../../../util/arrays.ts';

/** A figure that comes off a roll. If it is a die, that is rolled first. */
export interface Shield {
  readonly reason: string;
  readonly figure: DiceValue;
  readonly clause: string;
}

/** A roll of some D6 that has to come to a target. There is no automatic success or failure. */
export interface Roll {
  readonly count: number;
  /** What the dice and the modifiers must come to. */
  readonly target: number;
  /** The case that gives that target: its name, and in words. */
  readonly reach: string;
  readonly reason: string;
  readonly clause: string;
  /** A shield whose figure is a die stands among them, in its place. */
  readonly terms: readonly (Modifier | Shield)[];
}

export interface Odds extends Omit<Roll, 'terms'> {
  readonly modifiers: readonly Modifier[];
  /** A shield whose die is still to come. */
  readonly shieldDie: Shield | null;
  /** The lowest total that succeeds, even if the dice cannot make it. Null while a shield's die is still to come. */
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

/** How many throws of so many D6 come to this much or more. */
export function throwsOfAtLeast(needs: number, count = 2): number {
  if (count === 1) return Math.min(6, Math.max(0, 7 - needs));
  let throws = 0;
  for (let face = 1; face <= 6; face++) throws += throwsOfAtLeast(needs - face, count - 1);
  return throws;
}

function leastRoll(target: number, modifiers: readonly Modifier[], count: number): number {
  return Math.max(count, target - totalOf(modifiers));
}

const isShield = (term: Modifier | Shield): term is Shield => 'figure' in term;

export function oddsOf({ count, target, reach, reason, clause, terms }: Roll): Odds {
  const shieldDie = terms.find(isShield) ?? null;
  const modifiers = terms.filter((term): term is Modifier => !isShield(term));
  const toCome = shieldDie ? possibleValues(shieldDie.figure) : [0];
  const needs = target - totalOf(modifiers);
  const throws = sum(toCome.map((value) => throwsOfAtLeast(needs + value, count)));
  return {
    count,
    reach,
    reason,
    clause,
    target,
    modifiers,
    shieldDie,
    needs: shieldDie ? null : leastRoll(target, modifiers, count),
    chance: throws / (6 ** count * toCome.length),
  };
}

/** The shield's die if there is one, then the D6s. */
export function rolled({ count, target, terms }: Roll, what: string, dice: Dice): ConquestRoll {
  const figure = terms.find(isShield)?.figure ?? 0;
  const { value, face } = rollValue(figure, dice, { what: 'the shield' });
  const faces = rollD6s(count, dice, { what });
  const modifiers = terms.map((term) =>
    isShield(term) ? { reason: term.reason, value: -value, clause: term.clause } : term,
  );
  const shieldDie = face === null ? null : { sides: sidesOf(String(figure)), face };
  return { shieldDie, faces, modifiers, target, taken: sum(faces) + totalOf(modifiers) >= target };
}

/** "Ana takes Ashmere from Bo: rolled 4+5 = 9, needed 6+ (3+, with −2 mountain, −1 shield)." It is the `needs` of the odds. */
export function describeRolled(
  deed: string,
  { shieldDie, faces, modifiers, target }: ConquestRoll,
  clause: string,
): Line {
  const why = modifiers.length > 0 ? ` (${target}+, with ${modifiers.map(describeModifier).join(', ')})` : '';
  const total = faces.length > 1 ? `${faces.join('+')} = ${sum(faces)}` : sum(faces);
  return {
    text: `${deed}: rolled ${total}, needed ${leastRoll(target, modifiers, faces.length)}+${why}.`,
    clause,
    dice: [...(shieldDie ? [shieldDie] : []), ...asDice(faces)],
  };
}
