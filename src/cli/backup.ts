import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { backUp, backupsIn, makeBackupDirectory, restore, stamp } from '../store/backups.ts';
import { databaseUrl, requireData } from '../store/open.ts';
import { isDirectory, newFile } from './paths.ts';

export interface BackupFlags {
  readonly data: string;
}

export async function backup(file: string | undefined, { data }: BackupFlags): Promise<void> {
  if (databaseUrl() !== undefined)
    throw new Error('DATABASE_URL is set, so the campaigns are in PostgreSQL. Back them up with pg_dump.');
  requireData(data);
  if (file === undefined) await makeBackupDirectory(backupsIn(data));
  const target = newFile(file ?? join(backupsIn(data), `warmap-${stamp(new Date())}.sqlite`));
  await backUp(data, target);
  console.log(`Backed up to ${target}`);
}

export async function restoreBackup(file: string, { data }: BackupFlags): Promise<void> {
  if (databaseUrl() !== undefined)
    throw new Error('DATABASE_URL is set, so the campaigns are in PostgreSQL. Restore them with pg_restore.');
  if (!existsSync(file)) throw new Error(`There is no file ${resolve(file)}.`);
  if (isDirectory(file)) throw new Error(`${resolve(file)} is a directory. Name a backup in it.`);
  const aside = resolve(data, `replaced-${stamp(new Date())}`);
  const replaced = await restore(resolve(file), resolve(data), aside);
  console.log(`Restored ${resolve(file)} to ${resolve(data)}`);
  if (replaced) console.log(`What was there before is in ${aside}`);
}
