import { writeFile } from 'node:fs/promises';
import { ruleSets } from '../rules/index.ts';
import { hostExport } from '../server/files/exporting.ts';
import { openExistingStore, whereKept } from '../store/open.ts';
import type { Store } from '../store/store.ts';
import { newFile } from './paths.ts';

export interface ExportFlags {
  readonly data: string;
  readonly out?: string;
}

/** Writes one campaign with all its secrets or, with no id, lists the campaigns. */
export async function exportCampaign(id: string | undefined, { data, out }: ExportFlags): Promise<void> {
  const store = await openExistingStore(data);
  try {
    if (id === undefined) {
      await list(store, whereKept(data));
      return;
    }
    const file = await hostExport(store, id, ruleSets);
    if (file === undefined)
      throw new Error(
        `No campaign in ${whereKept(data)} has the id “${id}”. With no id, this command lists them.`,
      );
    if (out === undefined) process.stdout.write(file);
    else await writeFile(newFile(out), file, { mode: 0o600, flag: 'wx' });
  } finally {
    await store.close();
  }
}

async function list(store: Store, place: string): Promise<void> {
  const campaigns = await store.campaigns();
  if (campaigns.length === 0) console.log(`There are no campaigns in ${place}.`);
  for (const { id, createdAt, rules, name } of campaigns)
    console.log(`${id}  ${createdAt.slice(0, 10)}  ${name} (${rules})`);
}
