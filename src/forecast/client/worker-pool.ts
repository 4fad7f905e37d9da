import { dequal } from 'dequal/lite';
import type { RuleSet } from '../../engine/contract/rule-set.ts';
import { times } from '../../util/arrays.ts';
import { playRun, rulesOf, type Question, type Run } from '../run.ts';

/** Plays `count` runs, from the one numbered `first`. */
export type Runner = (question: Question, first: number, count: number) => Run[] | Promise<Run[]>;

/** Small enough for smooth progress and an even finish; large enough that sending the question costs little. */
const BATCH = 10;

/** What a worker does. Each batch brings a copy of its question. The first is kept, and with it all that was worked out from its rules. */
export function runnerFor(ruleSets: readonly RuleSet[]): Runner {
  let kept: Question | undefined;
  return (copy, first, count) => {
    const question = kept && dequal(kept, copy) ? kept : (kept = copy);
    return times(count, (index) => playRun(rulesOf(question, ruleSets), question, first + index));
  };
}

/** Shares the runs out, a batch to each runner that is free, and returns them in order. */
export async function playRuns(
  pool: readonly Runner[],
  question: Question,
  runs: number,
  onProgress?: (soFar: readonly Run[]) => void,
): Promise<Run[]> {
  const batches: Run[][] = [];
  let next = 0;
  const work = async (runner: Runner): Promise<void> => {
    while (next * BATCH < runs) {
      const batch = next++;
      batches[batch] = await runner(question, batch * BATCH, Math.min(BATCH, runs - batch * BATCH));
      onProgress?.(batches.flat());
    }
  };
  await Promise.all(pool.map(work));
  return batches.flat();
}
