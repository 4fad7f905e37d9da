import { setImmediate } from 'node:timers/promises';
import { editionFrom } from '../../campaign/bulletin.ts';
import { replay, type Campaign } from '../../campaign/campaign.ts';
import { chronicleEntry } from '../../campaign/chronicle.ts';
import { campaignAfter } from '../../campaign/history/past.ts';
import { summaryOf } from '../../campaign/history/summary.ts';
import { beginTimeline, extended, reconciled, STRIDE } from '../../campaign/history/timeline.ts';
import { isRestorable } from '../../campaign/rewind.ts';
import { dueAt } from '../../campaign/scheduled-actions.ts';
import { viewOf } from '../../campaign/view.ts';
import { battleCount } from '../../engine/battles/ledger.ts';
import type { RuleSet } from '../../engine/contract/rule-set.ts';
import type { Entry } from '../../engine/log/entry.ts';
import { findPlayer } from '../../engine/players/players.ts';
import { LIMITS } from '../../engine/vocabulary/limits.ts';
import { ORGANISER, SPECTATOR } from '../../engine/vocabulary/seat.ts';
import { UnreadableFile } from '../../imports/files/unreadable-file.ts';
import { firstRepeat, present } from '../../util/arrays.ts';
import { presentView } from '../views.ts';

/** Whether an entry could have come next, where folding it would not tell. */
function mayFollow(before: Campaign, entry: Entry, log: readonly Entry[]): boolean {
  if (entry.kind === 'undoing') return before.undoable.at(-1)?.play.number === entry.undone;
  if (entry.kind === 'rewinding')
    return isRestorable(before, present(log[entry.to - 1], 'the entry rewound to'));
  return true;
}

/** What the engine takes for granted of every campaign, and no rule checks again. */
function flawIn({ rules, state, club, latest, rulesVersion }: Campaign): string | undefined {
  if (rulesVersion === latest.number && !rules.optionsSchema.safeParse(state.options).success)
    return 'The options do not suit the rules';
  const { players, battles, proposals } = state;
  const issue = club.bulletins.issues.at(-1);
  if (players.length > LIMITS.players) return `A campaign holds ${LIMITS.players} players at most`;
  if (club.deputies.length > LIMITS.deputies)
    return `A campaign has ${LIMITS.deputies} more organisers at most`;
  if (firstRepeat(players, ({ id }) => id) >= 0) return 'Two players have the same id';
  if (battles.open.some(({ id }) => !/^b[1-9]\d*$/.test(id) || Number(id.slice(1)) > battleCount(battles)))
    return 'A battle is numbered out of turn';
  if (proposals.some(({ battle }) => !battles.open.some(({ id }) => id === battle)))
    return 'A proposal is about no open battle';
  if (issue && (issue.number !== club.bulletins.issues.length || issue.to >= latest.number))
    return 'A bulletin is numbered out of turn';
  if (issue && (issue.from !== (club.bulletins.issues.at(-2)?.to ?? 0) + 1 || issue.to < issue.from))
    return 'A bulletin does not start where the last one stopped';
  return undefined;
}

/** The engine trusts its log, so a log that is not of its making can make it throw anywhere. */
function trying<Result>(what: string, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    const why =
      error instanceof TypeError ? 'It speaks of something that is not there' : (error as Error).message;
    throw new UnreadableFile(`${what}. ${why}.`, { cause: error });
  }
}

/** Every state is looked at, since a rewind or the history can bring any of them back. */
async function foldWatching(
  rules: RuleSet,
  log: readonly Entry[],
): Promise<[first: Campaign, last: Campaign]> {
  const steps = replay([rules], log);
  let [first, last]: (Campaign | undefined)[] = [];
  for (const entry of log) {
    last = trying(`Entry ${entry.number} does not fit the campaign`, () => {
      if (last && !mayFollow(last, entry, log)) throw new Error('It goes back to the wrong entry');
      const next = steps.next().value as Campaign;
      const flaw = flawIn(next);
      if (flaw !== undefined) throw new Error(flaw);
      presentView(next, findPlayer(next.state, entry.by) ? entry.by : ORGANISER);
      return next;
    });
    first ??= last;
    // Other campaigns play on meanwhile.
    await setImmediate();
  }
  return [present(first, 'the founding'), present(last, 'the last entry')];
}

/** Works out all that a page can ask of a log, and so refuses one that would fail there. Gives it folded. */
export async function validateImport(rules: RuleSet, log: readonly Entry[], now: string): Promise<Campaign> {
  const [founded, campaign] = await foldWatching(rules, log);
  const attempt = async (what: string, show: () => unknown): Promise<void> => {
    trying(`The log does not hold together: ${what} cannot be shown`, show);
    await setImmediate();
  };

  for (const seat of [ORGANISER, SPECTATOR, ...campaign.state.players.map(({ id }) => id)])
    await attempt('the present', () => viewOf(campaign, seat));
  await attempt('the timetable', () => dueAt(campaign, now));
  let opening = founded;
  for (const issue of campaign.club.bulletins.issues) {
    const entries = log.slice(Math.max(1, issue.from - 1), issue.to);
    await attempt(`bulletin ${issue.number}`, () => {
      editionFrom(campaign, opening, entries, issue);
      opening = campaignAfter(opening, entries, campaign);
    });
  }

  let timeline = reconciled(beginTimeline(founded), campaign);
  for (let start = 1; start < log.length; start += STRIDE) {
    const run = log.slice(start, start + STRIDE);
    await attempt('the chronicle', () => run.map((entry) => chronicleEntry(campaign, entry, SPECTATOR)));
    await attempt('the history', () => (timeline = extended(timeline, run)));
  }
  await attempt('the history', () => summaryOf(timeline));
  return campaign;
}
