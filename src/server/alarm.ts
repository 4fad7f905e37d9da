import { doChore } from '../engine/chores.ts';
import type { Campaigns } from './campaigns.ts';
import { secureDice } from './secrets.ts';

/** Does every chore that is due, however long ago it fell due. A campaign that fails holds up no other. */
export async function doChores(campaigns: Campaigns, failed: (error: unknown) => void): Promise<void> {
  for (const id of await campaigns.store.due(campaigns.clock())) {
    try {
      for (let busy = true; busy;) {
        await campaigns.change(id, (before, now) => {
          const campaign = doChore(before, now, secureDice);
          busy = campaign !== before;
          return { campaign };
        });
      }
    } catch (error) {
      failed(error);
    }
  }
}
