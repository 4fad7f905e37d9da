import DataLoader from 'dataloader';
import type { Kysely } from 'kysely';
import type { LinkHolder } from '../engine/seat.ts';
import type { Tables } from './tables.ts';

/** Each length of list is a statement of its own, and only so many are kept prepared. */
const MOST_IN_A_QUERY = 32;

export type SeatFinder = (id: string, tokenHash: string) => Promise<LinkHolder | undefined>;

/**
 * Finds whose link a token is. Every request asks, so those of one turn of the event loop share a query.
 * No answer is kept: a link that has ended is refused at once.
 */
export function seatFinder(db: Kysely<Tables>): SeatFinder {
  const links = new DataLoader(
    async (hashes: readonly string[]) => {
      const rows = await db.selectFrom('links').selectAll().where('token_hash', 'in', hashes).execute();
      return hashes.map((hash) => rows.find(({ token_hash }) => token_hash === hash));
    },
    { cache: false, maxBatchSize: MOST_IN_A_QUERY, batchScheduleFn: setImmediate },
  );
  return async (id, tokenHash) => {
    const link = await links.load(tokenHash);
    return link?.campaign_id === id ? link.seat : undefined;
  };
}
