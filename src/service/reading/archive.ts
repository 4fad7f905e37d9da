import { z } from 'zod';
import { chronicleEntry } from '../../campaign/chronicle.ts';
import type { View } from '../../campaign/view.ts';
import { battleCount } from '../../engine/battles/ledger.ts';
import { formerNamesIn, replacedSinceResult } from '../../engine/players/predecessors.ts';
import { asGiven } from '../../engine/records/past-corrections.ts';
import { pastResultInWords } from '../../engine/records/past-results.ts';
import { underNames, type Seat } from '../../engine/vocabulary/seat.ts';
import type { ChroniclePage, PastResultsPage } from '../answers.ts';
import type { Campaigns } from '../campaigns.ts';
import type { Holder } from '../seats/holder.ts';
import { BATTLES_PER_PAGE } from '../views.ts';

const ENTRIES_PER_PAGE = 50;

export const paging = z.object({
  before: z.coerce.number().int().min(1).optional().describe('Only those numbered below this.'),
});

export type Paging = z.output<typeof paging>;

/** The numbers on one page of a list that is numbered from 1 to `count`, and where the next page ends. */
function page(
  count: number,
  size: number,
  { before = Infinity }: Paging,
): { first: number; last: number; before: number | null } {
  const last = Math.min(count, before - 1);
  const first = Math.max(1, last - size + 1);
  return { first, last, before: first > 1 ? first : null };
}

export async function chroniclePage(
  campaigns: Campaigns,
  id: string,
  reader: Seat,
  query: Paging,
): Promise<ChroniclePage> {
  const campaign = await campaigns.load(id);
  const { first, last, before } = page(campaign.latest.number, ENTRIES_PER_PAGE, query);
  const dated = await campaigns.store.entries(id, first, last);
  return {
    entries: dated.reverse().map((entry) => ({ at: entry.at, ...chronicleEntry(campaign, entry, reader) })),
    before,
  };
}

export async function battlePage(
  campaigns: Campaigns,
  { id, seat }: Holder,
  query: Paging,
): Promise<Pick<View, 'battles' | 'formerNames'> & { before: number | null }> {
  const { rules, state } = await campaigns.load(id);
  const { first, last, before } = page(battleCount(state.battles), BATTLES_PER_PAGE, query);
  const { battles } = rules.view(state, seat, (number) => number >= first && number <= last);
  return { battles, formerNames: formerNamesIn(state, battles), before };
}

export async function pastResultsPage(
  campaigns: Campaigns,
  id: string,
  query: Paging,
): Promise<PastResultsPage> {
  const { rules, state } = await campaigns.load(id);
  const { first, last, before } = page(state.past.length, ENTRIES_PER_PAGE, query);
  const results = state.past
    .slice(first - 1, last)
    .map((result, offset) => {
      const formerNames = replacedSinceResult(state, first - 1 + offset);
      return {
        result: asGiven(result),
        text: pastResultInWords(underNames(state, formerNames), rules.margin, result),
        formerNames,
      };
    })
    .reverse();
  return { results, before };
}
