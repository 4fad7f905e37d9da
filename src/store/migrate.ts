import { Migrator, type Kysely, type Migration } from 'kysely';
import * as log from './migrations/001-log.ts';
import * as webhooks from './migrations/002-webhooks.ts';
import * as pictures from './migrations/003-pictures.ts';
import type { Tables } from './tables.ts';

/** Run in the order of their names. One that has been released is never changed: add another. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-log': log,
  '002-webhooks': webhooks,
  '003-pictures': pictures,
};

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  const { error } = await migrator.migrateToLatest();
  if (!(error instanceof Error)) return;
  const newer = error.message.includes('previously executed migration');
  throw newer
    ? new Error('This data was written by a newer Warmap. Upgrade to open it.', { cause: error })
    : error;
}
