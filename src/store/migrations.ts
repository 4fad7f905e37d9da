import { Migrator, type Kysely, type Migration } from 'kysely';
import type { Tables } from './tables.ts';

/** Run in the order of their names. One that has been released is never changed: add another. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-log': {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable('campaigns')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('rules', 'text', (column) => column.notNull())
        .addColumn('created_at', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('entries')
        .addColumn('campaign_id', 'text', (column) => column.notNull().references('campaigns.id'))
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('at', 'text', (column) => column.notNull())
        .addColumn('format', 'integer', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addColumn('request_key', 'text')
        .addColumn('request_body', 'text')
        .addPrimaryKeyConstraint('entries_key', ['campaign_id', 'number'])
        .addUniqueConstraint('entries_request', ['campaign_id', 'request_key'])
        .execute();
      await schema
        .createTable('links')
        .addColumn('token_hash', 'text', (column) => column.primaryKey())
        .addColumn('campaign_id', 'text', (column) => column.notNull().references('campaigns.id'))
        .addColumn('seat', 'text', (column) => column.notNull())
        .execute();
    },
  },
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
