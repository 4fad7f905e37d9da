import type { Campaign } from '../../engine/campaign.ts';
import { refuse } from '../../engine/refusal.ts';
import { Intake, type SheetPreview } from '../../lists/sheets/intake.ts';
import type { Sheets } from '../../lists/sheets/read-sheets.ts';
import { placeInWords, type DateOrder } from '../../lists/sheets/words.ts';
import type { Fingerprint } from '../../store/change.ts';
import type { Issued } from '../api.ts';
import type { Campaigns } from '../campaigns.ts';
import { refused } from '../errors.ts';
import { hashOf, linkFor, secureDice, type Mint } from '../secrets.ts';

/** A file that has been read, and the campaign that it is for. */
export interface Delivery {
  readonly id: string;
  readonly sheets: Sheets;
  readonly dates: DateOrder | undefined;
}

export interface Imported {
  /** Of the players who have joined. */
  readonly links: readonly (Issued & { readonly name: string })[];
}

async function intakeOf(
  { store }: Campaigns,
  campaign: Campaign,
  { id, sheets, dates }: Delivery,
  now: string,
): Promise<Intake> {
  const log = await store.entries(id, 1, campaign.latest.number);
  return new Intake(campaign, sheets, { log, dates, dice: secureDice, now });
}

export async function previewSheets(campaigns: Campaigns, delivery: Delivery): Promise<SheetPreview> {
  return (await intakeOf(campaigns, await campaigns.load(delivery.id), delivery, campaigns.clock())).preview;
}

/** Commits all of a file in one transaction, or refuses it. */
export async function importSheets(
  campaigns: Campaigns,
  delivery: Delivery,
  mint: Mint,
  request?: Fingerprint,
): Promise<Imported> {
  const tokenOf = (player: string): string => mint(`imported ${delivery.id} ${player}`);
  const { state } = await campaigns.change(
    delivery.id,
    async (before, now) => {
      const { campaign, entries, preview } = await intakeOf(campaigns, before, delivery, now);
      requireSound(preview);
      const joined = campaign.state.players.slice(before.state.players.length);
      return { campaign, entries, links: joined.map(({ id }) => linkFor(id, tokenOf(id))) };
    },
    request,
  );
  // A repeated request takes no step, so its players are known by the links that it stored the first time.
  const stored = new Set((await campaigns.store.links(delivery.id)).map(({ tokenHash }) => tokenHash));
  const links = state.players.map(({ id, name }) => ({ seat: id, name, token: tokenOf(id) }));
  return { links: links.filter(({ token }) => stored.has(hashOf(token))) };
}

function requireSound({ problems: [problem], question }: SheetPreview): void {
  if (problem)
    throw refused(refuse('bad-rows', `Nothing has gone in. ${placeInWords(problem)}: ${problem.text}`));
  if (question) {
    const message = `${placeInWords(question)}: “${question.value}” can be read two ways. Say whether the day or the month comes first.`;
    throw refused(refuse('ambiguous-date', message));
  }
}
