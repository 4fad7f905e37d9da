/** People type “When: Round Start” for “when: round-start”. Whatever can mean only one thing is read as that. */

import { z } from 'zod';
import { PLAIN_WORDS } from '../../../../engine/validation/problems.ts';
import { groupBy } from '../../../../util/arrays.ts';
import { listOf, slug } from '../../../../util/text.ts';
import { suggestion } from '../formulas/checking.ts';

export type Mapping = Record<string, unknown>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function spellingsOf(typed: string): unknown[] {
  const hyphened = slug(typed);
  return [
    typed,
    typed.charAt(0).toLowerCase() + typed.slice(1),
    hyphened,
    hyphened.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
    typed.toUpperCase(),
    ...(/^-?\d+$/.test(typed) ? [Number(typed)] : []),
    ...(/^(yes|no)$/.test(hyphened) ? [hyphened === 'yes'] : []),
  ];
}

function bestSpelling(schema: z.core.$ZodType, typed: string): unknown {
  return spellingsOf(typed).find((one) => z.safeParse(schema, one).success) ?? typed;
}

/** Where two keys would become one, both stay as typed, and one is refused. */
function withKeys(mapping: Mapping, keyFor: (typed: string) => string): [string, unknown][] {
  const meant = groupBy(Object.keys(mapping), keyFor);
  return Object.entries(mapping).map(([typed, value]) => [
    meant.get(keyFor(typed))?.length === 1 ? keyFor(typed) : typed,
    value,
  ]);
}

const letters = (key: string): string => slug(key).replaceAll('-', '');

/** The value with its fields, choices and ids spelled as the schema has them. All else is left for that to judge. */
export function respelled(schema: z.core.$ZodType, value: unknown): unknown {
  if (typeof value === 'string') return bestSpelling(schema, value);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
    return respelled(schema.unwrap(), value);
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item) => respelled(schema.element, item));
  if (!isMapping(value)) return value;
  if (schema instanceof z.ZodRecord)
    return Object.fromEntries(
      withKeys(value, (id) => String(bestSpelling(schema.keyType, id))).map(([id, part]) => [
        id,
        respelled(schema.valueType, part),
      ]),
    );
  if (!(schema instanceof z.ZodObject)) return value;
  const fields = new Map(Object.entries<z.ZodType>(schema.shape));
  const keyFor = (typed: string): string =>
    fields.has(typed) ? typed : ([...fields.keys()].find((key) => letters(key) === letters(typed)) ?? typed);
  return Object.fromEntries(
    withKeys(value, keyFor).map(([key, part]) => {
      const field = fields.get(key);
      // A stray comma makes an unknown field that is null. As a null it would be taken out, with half of a sentence.
      return [key, field ? respelled(field, part) : (part ?? '')];
    }),
  );
}

function unknownField(key: string, within: unknown, fields: readonly string[]): string {
  const unknown = `There is no field called “${key}”`;
  if (isMapping(within) && within[key] === '')
    return `${unknown}. Inside { }, put quotes round words that have a comma`;
  return unknown + (suggestion(key, fields) || `. Here there can be ${listOf(fields)}`);
}

/** Words for the slips that are left. */
export const PACK_WORDS: z.core.ParseContext<z.core.$ZodIssue> = {
  error(issue) {
    if (issue.code === 'invalid_value') return `Write ${listOf(issue.values.map(String), 'or')}`;
    if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject)
      return unknownField(issue.keys[0] ?? '', issue.input, Object.keys(issue.inst.shape));
    return PLAIN_WORDS.error?.(issue);
  },
};
