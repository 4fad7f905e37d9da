import { ruleSets } from '../rules/index.ts';
import { Campaigns } from '../server/campaigns.ts';
import { openStore, whereKept } from '../store/open.ts';
import { listen, type ListenFlags } from './listen.ts';

export async function serve(flags: ListenFlags & { readonly data: string }): Promise<void> {
  await listen(new Campaigns(await openStore(flags.data), ruleSets), flags);
  console.log(`Campaigns are kept in ${whereKept(flags.data)}`);
}
