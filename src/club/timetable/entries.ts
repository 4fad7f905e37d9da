import { z } from 'zod';
import { notAfter, trustedTimeOf } from '../../engine/log/clocks.ts';
import {
  count,
  ids,
  instant,
  list,
  object,
  text,
  type EventOf,
  type Stored,
} from '../../engine/log/shapes.ts';
import { WAIT_KINDS } from '../../engine/views/waits.ts';
import type { Situation } from '../feature.ts';
import { CLOCK_SETTINGS, dayField, settingsFields, type ClockSetting, type Settings } from './settings.ts';
import type { Break } from './time.ts';

/** Days in the campaign's zone, both included. */
const holiday = object({ first: dayField, last: dayField });
export type Holiday = Stored<typeof holiday>;

/** A wait, as the chronicle speaks of it. */
const chased = object({ kind: z.enum(WAIT_KINDS), from: ids, task: text });
export type Chased = Stored<typeof chased>;

/** More hours for the wait with this key that began at `since`, counted from `start`. */
const extension = object({ key: text, since: instant, start: instant, hours: count });
type Extension = Stored<typeof extension>;

export const TIMETABLE_EVENTS = {
  'timetable-set': {
    settings: settingsFields,
    period: text,
    at: instant.nullable(),
    /** The settings whose clocks run on. */
    unchanged: list(z.enum(CLOCK_SETTINGS)).optional(),
  },
  /** The server's clock had been ahead. Whatever it dated later than this entry counts from this entry. */
  'clocks-set-back': {},
  paused: { at: instant },
  resumed: { at: instant },
  'holiday-added': holiday.shape,
  'holiday-dropped': holiday.shape,
  extended: { wait: chased, due: instant, ...extension.shape },
  /** `at` is when it was to be given. */
  reminded: { seats: ids, due: instant, at: instant, waits: list(chased) },
};

export type TimetableEvent = EventOf<typeof TIMETABLE_EVENTS>;
export type Reminded = Extract<TimetableEvent, { type: 'reminded' }>;

/** The timetable's entries, folded. */
export interface Timetable {
  readonly settings: Settings | null;
  /** When the timetable was first saved. A server's clock that reads earlier than this is behind. */
  readonly begunAt: string | null;
  /** When each setting last changed. No clock that it governs counts the time before that. */
  readonly setAt: Readonly<Record<ClockSetting, string | null>>;
  readonly pausedAt: string | null;
  /** The pauses that are over. */
  readonly pauses: readonly Break[];
  readonly holidays: readonly Holiday[];
  readonly extensions: readonly Extension[];
  /** The last reminder. They are given in order, so every one before it is done with. */
  readonly reminded: Pick<Reminded, 'at' | 'due'> | null;
}

function bySetting(instant: (setting: ClockSetting) => string | null): Timetable['setAt'] {
  return {
    schedule: instant('schedule'),
    go: instant('go'),
    pick: instant('pick'),
    answer: instant('answer'),
  };
}

export const NO_TIMETABLE: Timetable = {
  settings: null,
  begunAt: null,
  setAt: bySetting(() => null),
  pausedAt: null,
  pauses: [],
  holidays: [],
  extensions: [],
  reminded: null,
};

function effectOf(
  { begunAt, setAt, pausedAt, pauses, holidays, extensions }: Timetable,
  event: TimetableEvent,
): Partial<Timetable> {
  switch (event.type) {
    case 'timetable-set':
      return {
        settings: event.settings,
        begunAt: begunAt ?? event.at,
        setAt: bySetting((setting) => (event.unchanged?.includes(setting) ? setAt[setting] : event.at)),
      };
    case 'clocks-set-back':
      return {};
    case 'paused':
      return { pausedAt: event.at };
    case 'resumed':
      return {
        pausedAt: null,
        pauses: [...pauses, { from: Date.parse(pausedAt ?? event.at), until: Date.parse(event.at) }],
      };
    case 'holiday-added':
      return { holidays: [...holidays, { first: event.first, last: event.last }] };
    case 'holiday-dropped':
      return { holidays: holidays.filter(({ first }) => first !== event.first) };
    case 'extended': {
      const { key, since, start, hours } = event;
      return { extensions: [...extensions.filter((one) => one.key !== key), { key, since, start, hours }] };
    }
    case 'reminded':
      return { reminded: { at: event.at, due: event.due } };
  }
}

export function apply(timetable: Timetable, event: TimetableEvent): Timetable {
  return { ...timetable, ...effectOf(timetable, event) };
}

/** Brings back to the present whatever was dated by a clock that was ahead. */
export function notice(timetable: Timetable, { latest }: Situation): Timetable {
  const now = trustedTimeOf(latest);
  if (now === undefined) return timetable;
  const { begunAt, setAt, pausedAt, pauses, reminded } = timetable;
  const instant = Date.parse(now);
  return {
    ...timetable,
    begunAt: notAfter(begunAt, now),
    setAt: bySetting((setting) => notAfter(setAt[setting], now)),
    pausedAt: notAfter(pausedAt, now),
    pauses: pauses.map(({ from, until }) => ({
      from: Math.min(from, instant),
      until: Math.min(until, instant),
    })),
    reminded: reminded && Date.parse(reminded.at) <= instant ? reminded : null,
  };
}
