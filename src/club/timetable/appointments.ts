import { sinceFought } from '../../engine/battles/results.ts';
import { datesOf } from '../../engine/log/apply.ts';
import { playersIn } from '../../engine/players/sides.ts';
import { ORGANISER, type Seat } from '../../engine/vocabulary/seat.ts';
import { capitalised } from '../../util/text.ts';
import type { Situation } from '../feature.ts';
import { timedWaits, upcoming, type TimedWait } from './deadlines.ts';
import type { Timetable } from './entries.ts';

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

/** The times on the schedule that no wait has as its deadline yet, and at which something can end. */
function laterEnds(
  timetable: Timetable,
  { rules }: Situation,
  waits: readonly TimedWait[],
  now: number,
): number[] {
  // With no rounds to end, the schedule only says when the club meets.
  if (!rules.reporting.endsRound) return upcoming(timetable, now, TIMES_AHEAD, false);
  if (waits.length === 0) return [];
  const roundEnds = waits.find(({ kind }) => kind === 'round')?.deadline?.due;
  const left = Math.min(...waits.map(({ roundsLeft = Infinity }) => roundsLeft));
  const count = Math.min(TIMES_AHEAD, roundEnds === undefined ? left : left - 1);
  return upcoming(timetable, Math.max(now, roundEnds ?? now), count, true);
}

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
    if (date === undefined || !concerns(playersIn(state, battle)) || sinceFought(state, battle)) return [];
    const [{ id }, { title }] = [battle, rules.battleSummary(state, battle)];
    const kind = battle.status === 'proposed' ? 'Challenge' : 'Battle';
    return [{ id: `battle ${id}`, title: `${kind}: ${title}`, start: Date.parse(date), hours: BATTLE_HOURS }];
  });

  const waits = timedWaits(timetable, situation);
  const deadlines = waits.flatMap(({ key, kind, from, task, deadline }) =>
    deadline && kind !== 'battle' && concerns(from)
      ? [{ id: key, title: `Deadline: ${task}`, start: deadline.due, hours: 0 }]
      : [],
  );

  const later = laterEnds(timetable, situation, waits, Date.parse(now)).map((start) => ({
    id: `schedule ${start}`,
    title: `${capitalised(rules.pace.period)} ends`,
    start,
    hours: 0,
  }));
  return [...battles, ...deadlines, ...later];
}
