import DataLoader from 'dataloader';
import type { Kysely } from 'kysely';
import { ChangeWriter } from './change-writer.ts';
import type { Change } from './change.ts';
import type { Neighbours } from './neighbours.ts';
import type { Tables } from './tables.ts';

const MOST_IN_A_COMMIT = 100;

/**
 * Gives the function that stores a change. A commit waits for the disk, so the changes that arrive in one turn of
 * the event loop share one. Each is still answered only once it is stored, and one that fails takes no other with it.
 */
export function groupCommit(db: Kysely<Tables>, neighbours?: Neighbours): (change: Change) => Promise<void> {
  const writer = new ChangeWriter();

  /** Gives the errors of the changes that were left out. */
  async function commit(changes: readonly Change[]): Promise<Map<Change, Error>> {
    const failures = new Map<Change, Error>();
    if (changes.length === 0) return failures;
    const progress: { writing?: Change } = {};
    try {
      await db.transaction().execute(async (transaction) => {
        for (const change of changes) await writer.write(transaction, (progress.writing = change));
        delete progress.writing;
        await neighbours?.tell(
          transaction,
          changes.map(({ id }) => id),
        );
      });
      return failures;
    } catch (error) {
      const { writing } = progress;
      // A commit whose answer was lost may have happened, so it is never tried again.
      if (!writing) throw error;
      return (await commit(changes.filter((change) => change !== writing))).set(writing, error as Error);
    }
  }

  const queue = new DataLoader<Change, undefined>(
    async (changes) => {
      // Every process locks campaigns in one order, so no two wait for each other.
      const failures = await commit(changes.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
      return changes.map((change) => failures.get(change));
    },
    { cache: false, maxBatchSize: MOST_IN_A_COMMIT, batchScheduleFn: setImmediate },
  );
  return (change) => queue.load(change);
}
