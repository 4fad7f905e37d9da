import type { ClubFeature } from '../feature.ts';
import { describe } from './chronicle.ts';
import { commands } from './commands.ts';
import {
  apply,
  NO_TIMETABLE,
  notice,
  TIMETABLE_EVENTS,
  type Timetable,
  type TimetableEvent,
} from './entries.ts';
import { next } from './next.ts';
import { view, type TimetableView } from './view.ts';

/** The campaign's time zone and deadlines. docs/organising/deadlines.md says how they fall. */
export const timetable: ClubFeature<Timetable, TimetableEvent, TimetableView> = {
  events: TIMETABLE_EVENTS,
  initial: NO_TIMETABLE,
  commands,
  apply,
  notice,
  describe,
  view,
  next,
};
