import type { z } from 'zod';

export type Path = readonly PropertyKey[];

/** Something wrong with a script or a request, and where. */
export interface Problem {
  readonly path: Path;
  readonly message: string;
}

/** Plainer words than the schema library's for the two commonest slips. */
export const PLAIN_WORDS: z.core.ParseContext<z.core.$ZodIssue> = {
  error(issue) {
    if (issue.code === 'unrecognized_keys') return `There is no field called “${issue.keys.join('” or “')}”`;
    return issue.input === undefined && issue.code === 'invalid_type' ? 'This is missing' : undefined;
  },
};

export function problemsIn({ issues }: z.ZodError, within: Path = []): Problem[] {
  return issues.map(({ path, message }) => ({ path: [...within, ...path], message }));
}

/** "position.tiles[2].owner". */
export function describePath(path: Path): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index > 0 ? '.' : ''}${String(key)}`))
    .join('');
}

export function describeProblem({ path, message }: Problem): string {
  return path.length > 0 ? `${describePath(path)}: ${message}` : message;
}
