import { deepStrictEqual } from 'node:assert';
import type { Compilable, CompiledQuery, Kysely } from 'kysely';
import type { Tables } from './tables.ts';

/**
 * A query that every command runs. Building one costs Kysely more than the database spends on it, so it is built
 * once, and belongs to one store. Its values must be the arguments of `build`, in their order.
 */
export function precompiled<Values extends readonly (string | number | null)[], Row>(
  build: (db: Kysely<Tables>, ...values: Values) => Compilable<Row>,
): (db: Kysely<Tables>, ...values: Values) => Promise<Row[]> {
  let query: CompiledQuery<Row> | undefined;
  return async (db, ...parameters) => {
    if (!query) {
      const built = build(db, ...parameters).compile();
      deepStrictEqual(built.parameters, parameters);
      query = built;
    }
    const { sql, query: tree, queryId } = query;
    return (await db.executeQuery<Row>({ sql, query: tree, queryId, parameters })).rows;
  };
}
