import { dequal } from 'dequal/lite';

type Fields = Readonly<Record<string, unknown>>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

function mergedFields(base: Fields, mine: Fields, theirs: Fields): Fields {
  const entries = Object.keys({ ...theirs, ...mine }).map(
    (key) => [key, mergedValue(base[key], mine[key], theirs[key])] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** An item is known by its id or, with none, by all that it holds. */
function byItem(list: readonly unknown[]): Fields {
  return Object.fromEntries(
    list.map((item) => [JSON.stringify([isFields(item) ? (item.id ?? item) : item]), item]),
  );
}

function mergedValue(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (dequal(mine, base)) return theirs;
  if (dequal(theirs, base)) return mine;
  if (isList(base) && isList(mine) && isList(theirs))
    return Object.values(mergedFields(byItem(base), byItem(mine), byItem(theirs)));
  return isFields(base) && isFields(mine) && isFields(theirs) ? mergedFields(base, mine, theirs) : mine;
}

/** A three-way merge: `theirs`, with the changes that led from `base` to `mine`. Where both changed a thing, mine stands. */
export function merged<Value>(base: Value, mine: Value, theirs: Value): Value {
  return mergedValue(base, mine, theirs) as Value;
}
