import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely } from 'kysely';
import { migrate } from './migrate.ts';
import { WarmapSqliteDialect } from './sqlite-dialect.ts';
import { Store } from './store.ts';
import type { Tables } from './tables.ts';

export function databaseIn(directory: string): string {
  return join(directory, 'warmap.sqlite');
}

/** Opens the database in a data directory, making both if need be. With none, nothing outlives the process. */
export async function openSqlite(directory?: string): Promise<Store> {
  if (directory !== undefined) mkdirSync(directory, { recursive: true, mode: 0o700 });
  const database = new Sqlite(directory === undefined ? ':memory:' : databaseIn(directory));
  // A command is acknowledged only once it is on the disk.
  database.pragma('synchronous = FULL');
  const db = new Kysely<Tables>({ dialect: new WarmapSqliteDialect(database) });
  await migrate(db);
  // This can write to the file, so it waits until the data is known not to be a newer version's.
  database.pragma('journal_mode = WAL');
  return new Store(db);
}
