import { record, type Campaign } from '../campaign.ts';
import { chronicleEntry } from '../chronicle.ts';
import type { Entry } from '../entry.ts';
import { isCoreEvent } from '../events.ts';
import { present } from '../lists.ts';
import { remembered } from '../remembered.ts';
import type { Territory } from '../rule-set.ts';
import { SPECTATOR } from '../seat.ts';

/** An entry that changed the board, brought a battle's result or ended the campaign. */
export interface Moment {
  readonly number: number;
  /** The round in which it was made, even if it began the next. */
  readonly round: number;
  readonly at: string | null;
  readonly caption: string;
}

/** How much each held when a round ended, or holds now in the round that is being played. */
export interface Census {
  readonly round: number;
  readonly territory: Territory;
}

/** A campaign folded from the entries that stand, and what is counted along the way. */
interface Reading {
  readonly campaign: Campaign;
  /** The position as a spectator sees it, and whatever else makes a moment. */
  readonly board: string;
  /** The first is of the start. */
  readonly censuses: readonly Census[];
  readonly dice: number;
  readonly verdict: { readonly reason: string; readonly clause: string } | null;
}

/** A campaign's past, as a spectator may know it. It is immutable. */
export interface Timeline {
  /** The number of the last entry that has been read, whether or not it stands. */
  readonly read: number;
  /** The entries that were known not to count when it was read. */
  readonly voided: ReadonlySet<number>;
  readonly moments: readonly Moment[];
  readonly now: Reading;
  /** Earlier readings, so that no entry is further than `STRIDE` from one. The first is the founding. */
  readonly milestones: readonly Reading[];
}

export const STRIDE = 50;
const CAPTION_LINES = 3;

const voidedIn = remembered((undone: readonly number[]) => new Set(undone));

/** The club's affairs are no part of the board's history, and may speak of play that has been voided. */
function stands({ voided }: Timeline, { kind, number }: Entry): boolean {
  return (kind === 'play' || kind === 'succession') && !voided.has(number);
}

function numberOf({ campaign }: Reading): number {
  return campaign.latest.number;
}

function boardOf({ rules, state }: Campaign): string {
  const last = state.battles.closed.findLast((battle) => rules.fixture(state, battle).result);
  return JSON.stringify([rules.view(state, SPECTATOR, () => false).position, last?.id, state.winners]);
}

function readingOf(campaign: Campaign, round: number, before?: Reading): Reading {
  const { rules, state, latest } = campaign;
  const { lines } = chronicleEntry(campaign, latest, SPECTATOR);
  const events = 'events' in latest ? latest.events : [];
  const won = events.filter(isCoreEvent).find((event) => event.type === 'won');
  return {
    campaign,
    board: boardOf(campaign),
    censuses: [
      ...(before?.censuses.filter((census) => census.round < round) ?? []),
      { round, territory: rules.territory(state) },
    ],
    dice: (before?.dice ?? 0) + lines.flatMap(({ dice = [] }) => dice).length,
    verdict: won ? { reason: won.reason, clause: won.clause } : (before?.verdict ?? null),
  };
}

function momentOf({ campaign }: Reading, round: number): Moment {
  const { number, at = null } = campaign.latest;
  const lines = chronicleEntry(campaign, campaign.latest, SPECTATOR).lines.slice(0, CAPTION_LINES);
  return { number, round, at, caption: lines.map(({ text }) => text).join(' ') };
}

/** The timeline of a campaign that has only been founded. */
export function beginTimeline(founded: Campaign): Timeline {
  const { round } = founded.state;
  const now = readingOf(founded, Math.max(0, round - 1));
  return { read: 1, voided: new Set(), moments: [momentOf(now, round)], now, milestones: [now] };
}

function milestoneAt({ milestones }: Timeline, number: number): Reading {
  return present(
    milestones.findLast((reading) => numberOf(reading) <= number),
    'the founding',
  );
}

/** The timeline, cut back to before anything that the campaign has since taken back. */
export function reconciled(timeline: Timeline, { undone }: Campaign): Timeline {
  const [was, voided] = [timeline.voided, voidedIn(undone)];
  if (was === voided) return timeline;
  const earliest = [...was, ...voided]
    .filter((number) => was.has(number) !== voided.has(number))
    .reduce((a, b) => Math.min(a, b), Infinity);
  if (earliest > timeline.read) return { ...timeline, voided };
  const now = milestoneAt(timeline, earliest - 1);
  const read = numberOf(now);
  return {
    read,
    voided,
    now,
    moments: timeline.moments.filter(({ number }) => number <= read),
    milestones: timeline.milestones.filter((reading) => numberOf(reading) <= read),
  };
}

/** The timeline with the entries that come next in the log. */
export function extended(timeline: Timeline, entries: readonly Entry[]): Timeline {
  const [moments, milestones] = [[...timeline.moments], [...timeline.milestones]];
  let { now } = timeline;
  for (const entry of entries.filter((next) => stands(timeline, next))) {
    const before = now;
    const { round } = before.campaign.state;
    now = readingOf(record(before.campaign, entry), round, before);
    if (now.board !== before.board) moments.push(momentOf(now, round));
    if (entry.number - numberOf(milestones.at(-1) ?? now) >= STRIDE) milestones.push(now);
  }
  return { ...timeline, read: entries.at(-1)?.number ?? timeline.read, moments, now, milestones };
}

/** The campaign after an entry, folded from the nearest milestone. `fetch` gives a run of the log's entries. */
export async function campaignAt(
  timeline: Timeline,
  { number }: Pick<Moment, 'number'>,
  fetch: (first: number, last: number) => Promise<readonly Entry[]>,
): Promise<Campaign> {
  const { campaign } = milestoneAt(timeline, number);
  const since = await fetch(campaign.latest.number + 1, number);
  return since.filter((entry) => stands(timeline, entry)).reduce(record, campaign);
}
