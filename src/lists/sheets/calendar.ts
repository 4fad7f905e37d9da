import { dayInWords } from '../../engine/past-results.ts';
import { BadRow, isBlank, quoted } from './cells.ts';
import { orderShownBy, readingsOf } from './dates.ts';
import type { Row } from './read-sheets.ts';
import { placeInWords, type DateOrder, type Place } from './words.ts';

/** A date that can be read two ways, where nothing says which. */
export interface DateQuestion extends Place {
  readonly value: string;
  /** The day that it would be in each order, in words. */
  readonly readings: Readonly<Record<DateOrder, string>>;
}

export interface Calendar {
  readonly question: DateQuestion | null;
  /** Null for a row with no date. While there is a question, the day is a guess. */
  dayIn(row: Row<'results'>): string | null;
}

/**
 * Reads all of a file's dates in one order: the one that is given, or else the first that a date allows alone.
 * None may be after the `latest`.
 */
export function calendarOf(
  rows: readonly Row<'results'>[],
  given: DateOrder | undefined,
  latest: string,
): Calendar {
  const dates = rows.map(({ sheet, row, cells: { date = '' } }) => ({
    sheet,
    row,
    date,
    ...readingsOf(date),
  }));
  const witness = given ? undefined : dates.find((date) => orderShownBy(date));
  const order = given ?? (witness && orderShownBy(witness));
  const [question = null] = dates.flatMap(({ sheet, row, date, 'day-first': a, 'month-first': b }) =>
    order || a === null || b === null || a === b
      ? []
      : [{ sheet, row, value: date, readings: { 'day-first': dayInWords(a), 'month-first': dayInWords(b) } }],
  );
  return {
    question,
    dayIn({ cells: { date = '' } }) {
      if (isBlank(date)) return null;
      const readings = readingsOf(date);
      const day = readings[order ?? 'day-first'];
      if (day !== null && day > latest && !question)
        throw new BadRow(
          `${quoted(date)} is more than a year ahead: it reads as ${dayInWords(day)}. Correct the date, or leave the row out until the battle is fought.`,
        );
      if (day !== null) return day;
      if (!orderShownBy(readings))
        throw new BadRow(`${quoted(date)} is not a date. Give the day, month and year, such as 2027-03-09.`);
      const why = witness ? `, as it is in ${quoted(witness.date)} (${placeInWords(witness)})` : '';
      throw new BadRow(
        `${quoted(date)} is not a date with the ${order === 'day-first' ? 'day' : 'month'} first${why}.`,
      );
    },
  };
}
