import { resolve } from 'node:path';
import { ruleSets } from '../rules/index.ts';
import { Campaigns } from '../server/campaigns.ts';
import { openSqlite } from '../store/sqlite.ts';
import { listen, type ListenFlags } from './listen.ts';

export async function serve(flags: ListenFlags & { readonly data: string }): Promise<void> {
  await listen(new Campaigns(await openSqlite(flags.data), ruleSets), flags);
  console.log(`Campaigns are kept in ${resolve(flags.data)}`);
}
