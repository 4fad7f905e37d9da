import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { migrate } from './migrate.ts';
import { startScribe } from './scribe.ts';
import { connect } from './sqlite-connection.ts';
import { Store } from './store.ts';

export function databaseIn(directory: string): string {
  return join(directory, 'warmap.sqlite');
}

export interface Opening {
  /** The store is a server's, for which a thread is worth starting. */
  readonly serving?: boolean;
}

/** Opens the database in a data directory, making both if need be. With none, nothing outlives the process. */
export async function openSqlite(directory?: string, { serving }: Opening = {}): Promise<Store> {
  if (directory !== undefined) mkdirSync(directory, { recursive: true, mode: 0o700 });
  const { database, db } = connect(directory === undefined ? ':memory:' : databaseIn(directory));
  await migrate(db);
  // This can write to the file, so it waits until the data is known not to be a newer version's.
  database.pragma('journal_mode = WAL');
  return new Store(db, serving && !database.memory ? { scribe: await startScribe(database.name) } : {});
}
