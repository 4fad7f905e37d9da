import { decodeText } from '../lists/decode-text.ts';
import { UnreadableFile } from '../lists/unreadable-file.ts';
import { ruleSets } from '../rules/index.ts';
import { Campaigns } from '../server/campaigns.ts';
import { readExport } from '../server/files/export-file.ts';
import { beginningOf } from '../server/files/importing.ts';
import { handOut, type Beginning } from '../server/founding.ts';
import { EXPORT } from '../server/limits.ts';
import { tooLarge } from '../server/routes/files.ts';
import { freshMint } from '../server/secrets.ts';
import { openStore, whereKept } from '../store/open.ts';
import { bytesOf, refuseFile } from './reading.ts';

export interface ImportFlags {
  readonly data: string;
  readonly publicUrl: string;
  readonly edited?: true;
}

/** Adds an exported campaign to a data directory, and prints a link for each seat. Returns the exit code. */
export async function importCampaign(file: string, flags: ImportFlags): Promise<number> {
  try {
    const bytes = await bytesOf(file, EXPORT.bytes);
    if (bytes.length > EXPORT.bytes) throw new UnreadableFile(tooLarge(EXPORT.bytes).message);
    const contents = readExport(decodeText(bytes), flags);
    await add(await beginningOf(contents, ruleSets, new Date().toISOString()), flags);
    return 0;
  } catch (error) {
    return refuseFile(file, error);
  }
}

async function add(beginning: Beginning, { data, publicUrl }: ImportFlags): Promise<void> {
  const store = await openStore(data);
  try {
    const { id, name, links } = await handOut(new Campaigns(store, ruleSets), beginning, freshMint());
    const width = Math.max(...links.map(({ holder }) => holder.length));
    console.log(`${name} is imported into ${whereKept(data)}, as ${id}.`);
    console.log('Hand out these links, which are shown only once.\n');
    for (const { holder, token } of links)
      console.log(`  ${holder.padEnd(width)}  ${publicUrl}/c/${id}#key=${token}`);
  } finally {
    await store.close();
  }
}
