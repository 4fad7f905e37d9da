import type { FormerName } from '../../../campaign/history/results.ts';
import type { CoreState } from '../../../engine/log/state.ts';
import { folded, loosened } from './cells.ts';

/** The id of the player or the side that goes by a name. */
export type Finder = (name: string) => string | undefined;

/** A seat's former name finds it, unless somebody goes by that name now. */
export function finderIn(
  { players, sides }: CoreState,
  formerNames: readonly FormerName[] = [],
  sideNamed: Finder = () => undefined,
): Finder {
  const now = finderAmong([
    ...sides
      .filter(({ holdsTogether }) => holdsTogether)
      .flatMap((side) => [side, { id: side.id, name: side.id }]),
    ...players,
  ]);
  const formerly = finderAmong(formerNames);
  const known = new Map<string, string | undefined>();
  return (name) => {
    if (!known.has(name)) known.set(name, now(name) ?? formerly(name) ?? sideNamed(name));
    return known.get(name);
  };
}

function finderAmong(named: readonly { readonly id: string; readonly name: string }[]): Finder {
  const same = new Map(named.map(({ id, name }) => [folded(name), id]));
  const alike = new Map<string, string | undefined>([['', undefined]]);
  for (const { id, name } of named) {
    const key = loosened(name);
    alike.set(key, alike.has(key) && alike.get(key) !== id ? undefined : id);
  }
  return (name) => same.get(folded(name)) ?? alike.get(loosened(name));
}
