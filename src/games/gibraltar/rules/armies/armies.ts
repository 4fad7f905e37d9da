import { z } from 'zod';
import { matchArmy, suggestFaction } from '../../../../engine/armies/matching.ts';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { capitalised, listOf, slug } from '../../../../util/text.ts';
import { matchRow, PRINTED_CHART } from '../../../shared/rules/army-chart.ts';
import { ARMIES, ARMY_NAMES, SIDE_NAMES, SIDES, type Army, type Side } from '../../vocabulary/terms.ts';
import type { Options } from '../options.ts';
import type { State } from '../state.ts';

/** G1, G4. */
export const SIDE_OF: Readonly<Record<Army, Side>> = {
  chaos: 'chaos',
  orks: 'chaos',
  'imperial-guard': 'chaos',
  'space-marines': 'imperium',
  eldar: 'imperium',
  squats: 'imperium',
  tyranids: 'tyranids',
};

/** G23. */
const PAIRS: readonly (readonly [Army, Army])[] = [
  ['space-marines', 'eldar'],
  ['orks', 'chaos'],
  ['chaos', 'imperial-guard'],
  ['squats', 'space-marines'],
  ['squats', 'eldar'],
];

export function mayFightTogether(a: Army, b: Army): boolean {
  return a !== b && PAIRS.some((pair) => pair.includes(a) && pair.includes(b));
}

export function sidesIn({ tyranids }: Pick<Options, 'tyranids'>): Side[] {
  return SIDES.filter((side) => tyranids || side !== 'tyranids');
}

const NAMED_ARMIES = ARMIES.map((id) => ({ id, name: ARMY_NAMES[id] }));

/** The army of G1 that is meant by a name. One that only Planetary Empires knows keeps that name. */
export function armyNamed(name: string): string | undefined {
  return (matchArmy(name, NAMED_ARMIES) ?? matchRow(PRINTED_CHART, name))?.name;
}

function unknownArmy({ input }: { readonly input?: unknown }): string {
  const meant = matchArmy(suggestFaction(String(input)) ?? '', NAMED_ARMIES);
  return `${meant ? `Is ${meant.name} meant? ` : ''}The armies are ${listOf(Object.values(ARMY_NAMES))} (G1)`;
}

/** An army, by its id or by any name that it has. */
export const armyField = z
  .string()
  .overwrite(
    (name) =>
      matchArmy(name.slice(0, LIMITS.nameLength), NAMED_ARMIES)?.id ?? name.slice(0, LIMITS.nameLength),
  )
  .pipe(z.enum(ARMIES, { error: unknownArmy }));

const SIDE_WORDS: Readonly<Record<Side, RegExp>> = {
  chaos: /^(?:chaos|caos|traitors?|heretics?)$/,
  imperium: /^(?:imperium|imperial(?:e?s)?|imperiaux|imperio|loyalists?)$/,
  tyranids: /^(?:t[yi]ranid\p{L}*|nids)$/u,
};

/** The side that is meant by "Imperial" or "Forces of Chaos". */
export function sideNamed(name: string): Side | undefined {
  const word = slug(name).replace(/\b(?:the|of|forces?|side|man|swarm)\b|-/g, '');
  return SIDES.find((side) => SIDE_WORDS[side].test(word));
}

export const sideField = z
  .string()
  .overwrite((name) => sideNamed(name) ?? name)
  .pipe(z.enum(SIDES, `The sides are ${listOf(SIDES.map(capitalised))} (G1)`));

/** G1, G4. */
export function withSides(state: State): State {
  return {
    ...state,
    sides: sidesIn(state.options).map((id) => ({ id, name: SIDE_NAMES[id], holdsTogether: true })),
  };
}
