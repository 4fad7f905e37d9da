import type { Kysely, Selectable } from 'kysely';
import { FORMAT, type Entry } from '../engine/entry.ts';
import { present } from '../engine/lists.ts';
import type { LinkHolder } from '../engine/seat.ts';
import { NewerData } from './newer-data.ts';
import { Pictures, writePhoto, type PhotoChange } from './pictures.ts';
import type { Tables } from './tables.ts';
import { Webhooks } from './webhooks.ts';

export interface CampaignRecord {
  readonly id: string;
  readonly name: string;
  readonly rules: string;
  readonly createdAt: string;
}

export type DatedEntry = Entry & { readonly at: string };

/** The hashes by which a repeated request is known. */
export interface Fingerprint {
  readonly key: string;
  readonly body: string;
}

export interface Link {
  readonly seat: LinkHolder;
  readonly tokenHash: string;
}

/** What is written in one transaction. */
export interface Change {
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

/** SQLite takes a limited number of values in one statement. */
const ROWS_PER_INSERT = 500;

/** The campaigns' logs and links. It knows no rule, and no token but by its hash. */
export class Store {
  readonly pictures: Pictures;
  readonly webhooks: Webhooks;
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
    this.pictures = new Pictures(db);
    this.webhooks = new Webhooks(db);
  }

  async create(
    { id, name, rules, createdAt }: CampaignRecord,
    change: Change,
    photos: readonly PhotoChange[] = [],
  ): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      await db.insertInto('campaigns').values({ id, name, rules, created_at: createdAt }).execute();
      await write(db, id, change);
      for (const photo of photos) await writePhoto(db, id, photo);
    });
  }

  async append(id: string, change: Change): Promise<void> {
    await this.#db.transaction().execute((db) => write(db, id, change));
  }

  campaigns(): Promise<CampaignRecord[]> {
    return this.#db
      .selectFrom('campaigns')
      .select(['id', 'name', 'rules', 'created_at as createdAt'])
      .orderBy('created_at', 'desc')
      .execute();
  }

  /** The campaigns that have a chore to do by now, the longest overdue first. */
  async due(now: string): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('campaigns')
      .select('id')
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .execute();
    return rows.map(({ id }) => id);
  }

  /** The entries numbered from `first` to `last`, oldest first. */
  async entries(id: string, first: number, last?: number): Promise<DatedEntry[]> {
    const from = this.#db
      .selectFrom('entries')
      .select(['at', 'format', 'body'])
      .where('campaign_id', '=', id)
      .where('number', '>=', first);
    const rows = await (last === undefined ? from : from.where('number', '<=', last))
      .orderBy('number')
      .execute();
    return rows.map(readEntry);
  }

  /** A whole log as it is stored, whatever its format and its state of repair. */
  async salvage(id: string): Promise<{ format: number; entries: unknown[] }> {
    const rows = await this.#db
      .selectFrom('entries')
      .select(['number', 'at', 'format', 'body'])
      .where('campaign_id', '=', id)
      .orderBy('number')
      .execute();
    return {
      format: rows.reduce((newest, { format }) => Math.max(newest, format), FORMAT),
      entries: rows.map(({ number, at, format, body }) => {
        try {
          return readEntry({ at, format: Math.min(format, FORMAT), body });
        } catch {
          return { number, at, unreadable: body };
        }
      }),
    };
  }

  /** The entry that a request with this key made, if there has been one. */
  earlierRequest(id: string, key: string): Promise<{ number: number; body: string | null } | undefined> {
    return this.#db
      .selectFrom('entries')
      .select(['number', 'request_body as body'])
      .where('campaign_id', '=', id)
      .where('request_key', '=', key)
      .executeTakeFirst();
  }

  async seatOf(id: string, tokenHash: string): Promise<LinkHolder | undefined> {
    const link = await this.#db
      .selectFrom('links')
      .select('seat')
      .where('token_hash', '=', tokenHash)
      .where('campaign_id', '=', id)
      .executeTakeFirst();
    return link?.seat;
  }

  links(id: string): Promise<Link[]> {
    return this.#db
      .selectFrom('links')
      .select(['seat', 'token_hash as tokenHash'])
      .where('campaign_id', '=', id)
      .execute();
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}

async function write(db: Kysely<Tables>, id: string, change: Change): Promise<void> {
  const { entries, request, endLinksOf = [], links = [], dueAt } = change;
  const rows = entries.map((entry) => {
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
  while (rows.length > 0) await db.insertInto('entries').values(rows.splice(0, ROWS_PER_INSERT)).execute();
  await db
    .updateTable('campaigns')
    .set({ due_at: dueAt })
    .where('id', '=', id)
    .where('due_at', 'is distinct from', dueAt)
    .execute();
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

/** The one place where stored entries are read, and so where those of an older format will be upgraded. */
function readEntry({
  at,
  format,
  body,
}: Pick<Selectable<Tables['entries']>, 'at' | 'format' | 'body'>): DatedEntry {
  if (format > FORMAT)
    throw new NewerData(`This campaign is in format ${format}, from a newer Warmap. Upgrade to open it.`);
  return { ...(JSON.parse(body) as Entry), at };
}
