import { capitalised, countOf } from '../../util/text.ts';
import type { Holiday } from '../timetable/entries.ts';
import type { Settings } from '../timetable/settings.ts';

/** A day with no time is read as UTC, and so is written in it. */
const WEEKDAY = new Intl.DateTimeFormat('en-GB', { weekday: 'long', timeZone: 'UTC' });
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** "36 hours", "2 days". */
export function hoursInWords(hours: number): string {
  return hours % 24 === 0 ? countOf(hours / 24, 'day') : countOf(hours, 'hour');
}

export function holidayInWords({ first, last }: Holiday): string {
  return DAY.formatRange(new Date(first), new Date(last));
}

/** The timetable, a sentence at a time. */
export function settingsInWords({ zone, schedule, go, pick, answer }: Settings, period: string): string[] {
  const sentences = [];
  if (schedule) {
    const { first, time, weeks } = schedule;
    const often = weeks === 1 ? '' : `, every ${weeks} weeks`;
    const [weekday, start] = [WEEKDAY, DAY].map((format) => format.format(new Date(first)));
    sentences.push(`${capitalised(period)}s end on ${weekday}s at ${time}${often}, from ${start}.`);
  }
  for (const [what, hours] of Object.entries({ 'A go': go, 'A draft pick': pick, 'A confirmation': answer }))
    if (hours !== null) sentences.push(`${what} has ${hoursInWords(hours)}.`);
  if (sentences.length === 0) sentences.push('Nothing has a deadline.');
  return [...sentences, `Times are those of ${zone.replaceAll('_', ' ')}.`];
}

export const PAUSE = { do: 'pause' } as const;
