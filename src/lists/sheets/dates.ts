import { DateTime, Info } from 'luxon';
import { slug } from '../../engine/words.ts';
import type { DateOrder } from './words.ts';

/** The day that some text names in each order, as 2027-03-09, or null if it names none in that order. */
export type Readings = Readonly<Record<DateOrder, string | null>>;

const MONTHS = new Map<string, number>([
  ...['es', 'fr', 'de', 'en-US'].flatMap((locale) =>
    (['long', 'short'] as const).flatMap((length) =>
      Info.months(length, { locale }).map((name, index) => [slug(name), index + 1] as const),
    ),
  ),
  ['sept', 9],
]);

const FILLERS = new Set([
  ...[...Info.weekdays('long', { locale: 'en' }), ...Info.weekdays('short', { locale: 'en' })].map(slug),
  ...'tues weds thur thurs st nd rd th the of at de'.split(' '),
]);

const TIME_OF_DAY = /(?:T|\b)\d{1,2}:\d\d.*|\b\d{1,2} ?[ap]m$/i;
const YEARS = { first: 1987, last: 2099 };
/** Excel counts days from here, and shows the count when a cell has lost its format. */
const EXCEL_EPOCH = DateTime.utc(1899, 12, 30);

export function readingsOf(text: string): Readings {
  const certain = (day: string | null): Readings => ({ 'day-first': day, 'month-first': day });
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    const { year, month, day } = EXCEL_EPOCH.plus({ days: parseInt(text, 10) });
    return certain(dayOf(String(year), month, day));
  }
  const spelled = text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3').replace(TIME_OF_DAY, '');
  const parts = (slug(spelled).match(/\d+|\p{L}+/gu) ?? []).filter((part) => !FILLERS.has(part));
  if (parts.length !== 3) return certain(null);
  const [a = '', b = '', c = ''] = parts;
  const month = (part: string): number => MONTHS.get(part) ?? Number(part);
  if (/^\d{4}$/.test(a)) return certain(dayOf(a, month(b), Number(c)));
  const [dayFirst, monthFirst] = [dayOf(c, month(b), Number(a)), dayOf(c, month(a), Number(b))];
  return MONTHS.has(a) || MONTHS.has(b)
    ? certain(dayFirst ?? monthFirst)
    : { 'day-first': dayFirst, 'month-first': monthFirst };
}

function dayOf(written: string, month: number, day: number): string | null {
  const year = Number(written) + (written.length === 2 ? 2000 : 0);
  const possible = year >= YEARS.first && year <= YEARS.last && month <= 12 && day <= 31;
  return possible ? DateTime.utc(year, month, day).toISODate() : null;
}

/** The one order in which a date can be read, if there is just one. */
export function orderShownBy(readings: Readings): DateOrder | undefined {
  if (readings['day-first'] === null) return readings['month-first'] === null ? undefined : 'month-first';
  return readings['month-first'] === null ? 'day-first' : undefined;
}
