import { realDice } from './real-dice.ts';
import { timetable } from './timetable/index.ts';

/** Every affair, by the name that its minutes are stored under. */
export const AFFAIRS = {
  realDice,
  timetable,
};
