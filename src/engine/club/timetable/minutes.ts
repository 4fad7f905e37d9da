import type { Seat } from '../../seat.ts';
import type { WaitKind } from '../../waits.ts';
import type { Settings } from './settings.ts';
import type { Break } from './time.ts';

/** Days in the campaign's zone, both included. */
export interface Holiday {
  readonly first: string;
  readonly last: string;
}

/** A wait, as the chronicle speaks of it. */
export interface Chased {
  readonly kind: WaitKind;
  readonly from: readonly Seat[];
  readonly task: string;
}

/** More hours for the wait with this key that began at `since`, counted from `start`. */
interface Extension {
  readonly key: string;
  readonly since: string;
  readonly start: string;
  readonly hours: number;
}

export interface Reminded {
  readonly type: 'reminded';
  readonly seats: readonly Seat[];
  readonly due: string;
  /** When it was to be given. */
  readonly at: string;
  readonly waits: readonly Chased[];
}

export type TimetableEvent =
  | {
      readonly type: 'timetable-set';
      readonly settings: Settings;
      readonly period: string;
      readonly at: string | null;
    }
  | { readonly type: 'paused' | 'resumed'; readonly at: string }
  | ({ readonly type: 'holiday-added' | 'holiday-dropped' } & Holiday)
  | ({ readonly type: 'extended'; readonly wait: Chased; readonly due: string } & Extension)
  | Reminded;

/** The timetable's minutes, folded. */
export interface Timetable {
  readonly settings: Settings | null;
  /** No clock counts the time before this. */
  readonly setAt: string | null;
  readonly pausedAt: string | null;
  /** The pauses that are over. */
  readonly pauses: readonly Break[];
  readonly holidays: readonly Holiday[];
  readonly extensions: readonly Extension[];
  /** The last reminder. They are given in order, so every one before it is done with. */
  readonly reminded: Pick<Reminded, 'at' | 'due'> | null;
}

export const NO_TIMETABLE: Timetable = {
  settings: null,
  setAt: null,
  pausedAt: null,
  pauses: [],
  holidays: [],
  extensions: [],
  reminded: null,
};

function effectOf(
  { pausedAt, pauses, holidays, extensions }: Timetable,
  event: TimetableEvent,
): Partial<Timetable> {
  switch (event.type) {
    case 'timetable-set':
      return { settings: event.settings, setAt: event.at };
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
