import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createIndex('links_campaign').on('links').column('campaign_id').execute();
}
