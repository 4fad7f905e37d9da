import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { backUp, makeBackupDirectory, PARTIAL } from './backups.ts';

export interface Rotation {
  /** The data directory. */
  readonly data: string;
  /** Where the backups go. */
  readonly directory: string;
  readonly keep: number;
}

const DAILY = /^daily-\d{4}-\d\d-\d\d\.sqlite/;

/** Makes the day's backup unless it is there already. Only once it is safe are the oldest deleted. */
export async function backUpDaily({ data, directory, keep }: Rotation, now: string): Promise<void> {
  const today = `daily-${now.slice(0, 10)}.sqlite`;
  if (existsSync(join(directory, today))) return;
  await makeBackupDirectory(directory);
  await backUp(data, join(directory, today));

  const others = (await readdir(directory)).filter((name) => DAILY.test(name) && name !== today);
  const abandoned = others.filter((name) => name.includes(PARTIAL));
  const newestFirst = others
    .filter((name) => name.replace(DAILY, '') === '')
    .sort()
    .reverse();
  for (const name of [...abandoned, ...newestFirst.slice(keep - 1)]) await rm(join(directory, name));
}
