import { datesOf } from '../../events.ts';
import { ORGANISER, type Seat } from '../../seat.ts';
import { capitalised } from '../../words.ts';
import type { Situation } from '../affair.ts';
import { timedWaits, upcoming } from './deadlines.ts';
import type { Timetable } from './minutes.ts';

export interface Appointment {
  /** Stays the same when it moves, so that a calendar moves it too. */
  readonly id: string;
  readonly title: string;
  readonly start: number;
  /** None for a deadline. */
  readonly hours: number;
}

const BATTLE_HOURS = 3;
const TIMES_AHEAD = 6;

/** What belongs in a seat's calendar. All of it is public. The organiser gets every battle and every deadline. */
export function appointments(
  timetable: Timetable,
  situation: Situation,
  seat: Seat,
  now: string,
): Appointment[] {
  const { rules, state } = situation;
  if (state.winners.length > 0) return [];
  const concerns = (seats: readonly Seat[]): boolean => seat === ORGANISER || seats.includes(seat);

  const dates = datesOf(state);
  const battles = state.battles.open.flatMap((battle) => {
    const date = dates[battle.id];
    const { id, title, players, agreed } = rules.fixture(state, battle);
    if (date === undefined || !concerns(players)) return [];
    const kind = agreed ? 'Battle' : 'Challenge';
    return [{ id: `battle ${id}`, title: `${kind}: ${title}`, start: Date.parse(date), hours: BATTLE_HOURS }];
  });

  const waits = timedWaits(timetable, situation);
  const deadlines = waits.flatMap(({ key, kind, from, task, deadline }) =>
    deadline && kind !== 'battle' && concerns(from)
      ? [{ id: key, title: `Deadline: ${task}`, start: deadline.due, hours: 0 }]
      : [],
  );

  const roundEnds = waits.find(({ kind }) => kind === 'round')?.deadline?.due ?? 0;
  const later = upcoming(timetable, Math.max(Date.parse(now), roundEnds), TIMES_AHEAD).map((start) => ({
    id: `schedule ${start}`,
    title: `${capitalised(rules.pace.period)} ends`,
    start,
    hours: 0,
  }));
  return [...battles, ...deadlines, ...later];
}
