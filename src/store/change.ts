import type { Kysely } from 'kysely';
import { FORMAT, type Entry } from '../engine/entry.ts';
import { present } from '../engine/lists.ts';
import type { LinkHolder } from '../engine/seat.ts';
import { writePhoto, type PhotoChange } from './pictures.ts';
import type { Tables } from './tables.ts';

/** The hashes by which a repeated request is known. */
export interface Fingerprint {
  readonly key: string;
  readonly body: string;
}

export interface Link {
  readonly seat: LinkHolder;
  readonly tokenHash: string;
}

/** What is written to one campaign, all or nothing. */
export interface Change {
  readonly id: string;
  /** The last entry that its maker had read. */
  readonly after: number;
  readonly entries: readonly Entry[];
  /** Kept with the last of the entries. */
  readonly request?: Fingerprint | undefined;
  /** Those whose links end, before any new ones are added. */
  readonly endLinksOf?: readonly LinkHolder[];
  readonly links?: readonly Link[];
  readonly photo?: PhotoChange;
  /** When the campaign has its next chore. */
  readonly dueAt: string | null;
}

/** Another process wrote to the campaign first. Nothing was stored, and the change can be worked out again. */
export class Overtaken extends Error {
  constructor(id: string) {
    super(`Another process has changed campaign ${id}.`);
  }
}

/** SQLite takes a limited number of values in one statement. */
const ROWS_PER_INSERT = 500;

/** Belongs in a transaction. */
export async function writeChange(db: Kysely<Tables>, change: Change): Promise<void> {
  const { id, after, endLinksOf = [], links = [], dueAt } = change;
  // This comes first because it locks the campaign: from here to the commit, no other process can add an entry.
  await db.updateTable('campaigns').set({ due_at: dueAt }).where('id', '=', id).execute();
  const unread = await db
    .selectFrom('entries')
    .select('number')
    .where('campaign_id', '=', id)
    .where('number', '=', after + 1)
    .executeTakeFirst();
  if (unread) throw new Overtaken(id);

  const rows = rowsOf(change);
  while (rows.length > 0) await db.insertInto('entries').values(rows.splice(0, ROWS_PER_INSERT)).execute();
  if (change.photo) await writePhoto(db, id, change.photo);
  if (endLinksOf.length > 0) {
    await db.deleteFrom('links').where('campaign_id', '=', id).where('seat', 'in', endLinksOf).execute();
  }
  if (links.length > 0) {
    const added = links.map(({ seat, tokenHash }) => ({ campaign_id: id, seat, token_hash: tokenHash }));
    // A repeated request for an invitation earns the same token again.
    await db
      .insertInto('links')
      .values(added)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

function rowsOf({ id, entries, request }: Change): Tables['entries'][] {
  return entries.map((entry) => {
    const fingerprint = entry === entries.at(-1) ? request : undefined;
    return {
      campaign_id: id,
      number: entry.number,
      at: present(entry.at, 'the time of an entry'),
      format: FORMAT,
      body: JSON.stringify({ ...entry, at: undefined }),
      request_key: fingerprint?.key ?? null,
      request_body: fingerprint?.body ?? null,
    };
  });
}
