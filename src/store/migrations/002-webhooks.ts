import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('webhooks')
    .addColumn('campaign_id', 'text', (column) => column.primaryKey().references('campaigns.id'))
    .addColumn('service', 'text', (column) => column.notNull())
    .addColumn('address', 'text', (column) => column.notNull())
    .addColumn('progress', 'text', (column) => column.notNull())
    .addColumn('testing', 'integer', (column) => column.notNull())
    .addColumn('stopped', 'integer', (column) => column.notNull())
    .addColumn('due_at', 'text')
    .addColumn('wake_after', 'integer')
    .addColumn('held_until', 'text', (column) => column.notNull())
    .addColumn('lease', 'text')
    .addColumn('leased_until', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('webhooks_address').on('webhooks').column('address').execute();
}
