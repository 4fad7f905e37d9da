import { createContext, use } from 'react';
import type { Problem } from '../../../../engine/validation/refusal.ts';
import { present } from '../../../../util/arrays.ts';
import { capitalised, slug } from '../../../../util/text.ts';
import type { WrittenPack } from '../../rules/pack/schema/pack.ts';
import { nameFrom } from '../../vocabulary/pack-terms.ts';

/** The pack that is being edited, read and changed by the paths of its fields. */

export type PackPath = readonly (string | number)[];

export interface Editing {
  readonly pack: WrittenPack;
  /** Undefined takes the field out. */
  readonly set: (path: PackPath, value: unknown) => void;
  readonly problems: readonly Problem[];
  /** Each part in the rulebook's words, by a key such as `rules.glory`. */
  readonly readings: Readonly<Record<string, string>>;
  /** The ids that a new part may not have. */
  readonly taken: readonly string[];
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  return present(use(EditingContext), 'a pack that is being edited');
}

export function valueAt(whole: unknown, path: PackPath): unknown {
  return path.reduce(
    (value, key) =>
      typeof value === 'object' && value !== null ? (value as Record<string, unknown>)[key] : undefined,
    whole,
  );
}

export function withValue(whole: unknown, [key, ...rest]: PackPath, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(valueAt(whole, [key]), rest, value);
  if (typeof key === 'number') {
    const items = (whole ?? []) as unknown[];
    return [...items.slice(0, key), ...(inner === undefined ? [] : [inner]), ...items.slice(key + 1)];
  }
  return Object.fromEntries(
    Object.entries({ ...(whole as object | undefined), [key]: inner }).filter(([, one]) => one !== undefined),
  );
}

export function isAt(path: Problem['path'], within: PackPath): boolean {
  return within.every((key, index) => String(path[index]) === String(key));
}

/** One field's value, the way to change it, and what is wrong with it. */
export function useField(path: PackPath): {
  value: unknown;
  set: (value: unknown) => void;
  problem: string | undefined;
} {
  const { pack, set, problems } = useEditing();
  return {
    value: valueAt(pack, path),
    set: (value) => set(path, value),
    problem: problems.find((problem) => problem.path.length === path.length && isAt(problem.path, path))
      ?.message,
  };
}

export type Option = readonly [value: string, label: string];

/** The parts under one heading of the pack, by id and name. */
export function partsAt(pack: WrittenPack, ...path: string[]): Option[] {
  return Object.entries(
    (valueAt(pack, path) ?? {}) as Record<string, { name?: string; title?: string; about?: string }>,
  ).map(([id, { name, title, about }]) => [id, capitalised(name ?? title ?? about ?? nameFrom(id))]);
}

/** A new part's id. One that formulas name is a single word. */
export function idFor(name: string, style: 'hyphens' | 'word' | 'clause', taken: readonly string[]): string {
  const plain =
    slug(name)
      .replace(/[^a-z0-9-]/g, '')
      .replace(/^[^a-z]+/, '')
      .slice(0, 30) || 'part';
  const stem = {
    hyphens: plain,
    word: plain.replace(/-+(.?)/g, (_, letter: string) => letter.toUpperCase()),
    clause: 'H',
  }[style];
  const isTaken = (id: string): boolean =>
    id in Object.prototype || taken.some((one) => one.toLowerCase() === id.toLowerCase());
  let count = 1;
  let id = style === 'clause' ? 'H1' : stem;
  while (isTaken(id)) id = `${stem}${++count}`;
  return id;
}
