import type { WrittenPack } from './schema/pack.ts';

interface Citing {
  readonly clause?: string | undefined;
}

const CITING_LISTS = ['numbers', 'grounds', 'buildings', 'tallies', 'rules', 'actions', 'tables'] as const;

/** Every part of a pack that can name its clause. */
export function citationsIn(pack: WrittenPack): { path: string[]; part: Citing }[] {
  return [
    ...CITING_LISTS.flatMap((list) =>
      Object.entries<Citing>(pack[list] ?? {}).map(([id, part]) => ({ path: [list, id], part })),
    ),
    ...Object.entries(pack.actions ?? {}).flatMap(([id, { roll }]) =>
      Object.entries(roll?.modifiers ?? {}).map(([key, part]) => ({
        path: ['actions', id, 'roll', 'modifiers', key],
        part,
      })),
    ),
  ];
}
