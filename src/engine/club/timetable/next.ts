import { bestBy, unique } from '../../lists.ts';
import type { Chore, Situation } from '../affair.ts';
import { timedWaits, type Deadline, type TimedWait } from './deadlines.ts';
import type { Reminded, Timetable } from './minutes.ts';
import { iso } from './time.ts';

type Due = TimedWait & Deadline;

/** One reminder serves all the waits that share it. There is none for a deadline that has passed. */
function nextReminder(
  { reminded }: Timetable,
  waits: readonly Due[],
  now: number,
): Chore<Reminded> | undefined {
  const given = ({ remindAt, due }: Due): boolean =>
    reminded !== null && (remindAt - Date.parse(reminded.at) || due - Date.parse(reminded.due)) <= 0;
  const owed = waits.filter((wait) => wait.due > now && !given(wait));
  const together = bestBy(
    bestBy(owed, ({ remindAt }) => -remindAt),
    ({ due }) => -due,
  );
  const [first] = together;
  if (!first) return undefined;
  const at = iso(first.remindAt);
  return {
    at,
    event: {
      type: 'reminded',
      seats: unique(together.flatMap(({ from }) => from)),
      due: iso(first.due),
      at,
      waits: together.map(({ kind, from, task }) => ({ kind, from, task })),
    },
  };
}

/** Where deadlines fall together, the rule set's order decides. */
function nextStandIn(waits: readonly Due[]): Chore<never> | undefined {
  const [first] = bestBy(
    waits.filter(({ standIn, held }) => standIn && !held),
    ({ due }) => -due,
  );
  return first?.standIn && { at: iso(first.due), command: first.standIn() };
}

export function next(
  timetable: Timetable,
  situation: Situation,
  instant: string,
): Chore<Reminded> | undefined {
  if (!timetable.settings) return undefined;
  const now = Date.parse(instant);
  const waits = timedWaits(timetable, situation).flatMap((wait) =>
    wait.deadline ? [{ ...wait, ...wait.deadline }] : [],
  );
  const [reminder, standIn] = [nextReminder(timetable, waits, now), nextStandIn(waits)];
  if (!reminder || !standIn) return reminder ?? standIn;
  // Whatever is overdue comes first, as it may leave nothing to be reminded of.
  return standIn.at <= reminder.at || Date.parse(standIn.at) <= now ? standIn : reminder;
}
