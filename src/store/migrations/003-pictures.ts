import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('bulletin_pictures')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('campaign_id', 'text', (column) => column.notNull().references('campaigns.id'))
    .addColumn('number', 'integer', (column) => column.notNull())
    .addUniqueConstraint('bulletin_pictures_issue', ['campaign_id', 'number'])
    .execute();
  await schema
    .createTable('photos')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('campaign_id', 'text', (column) => column.notNull().references('campaigns.id'))
    .addColumn('battle', 'text', (column) => column.notNull())
    .addColumn('player', 'text', (column) => column.notNull())
    .addColumn('jpeg', 'text', (column) => column.notNull())
    .addUniqueConstraint('photos_story', ['campaign_id', 'battle', 'player'])
    .execute();
}
