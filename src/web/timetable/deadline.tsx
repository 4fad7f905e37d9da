import { AlarmClock, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import type { View } from '../../campaign/view.ts';
import type { ShownWait } from '../../club/timetable/view.ts';
import { capitalised, listOf } from '../../util/text.ts';
import { playerName, useSeatContext } from '../campaign/seat-context.ts';
import { When } from '../campaign/when.tsx';
import '../styles/timetable.css';

export type DueWait = ShownWait & { readonly due: string };

export function hasDeadline(wait: ShownWait): wait is DueWait {
  return wait.due !== null;
}

/** The actor's own next deadline, or else that of whoever is awaited, or else the round's. */
function nearest({ club, actor, awaited }: View): DueWait | undefined {
  const waits = club.timetable.waits.filter(hasDeadline).sort((a, b) => a.due.localeCompare(b.due));
  const personal = waits.filter(({ kind }) => kind !== 'round' && kind !== 'battle');
  return (
    personal.find(({ from }) => from.includes(actor)) ??
    personal.find(({ from }) => from.some((seat) => awaited.from.includes(seat))) ??
    waits.find(({ kind }) => kind === 'round') ??
    waits[0]
  );
}

/** "Round 3 ends Tue 9 Mar, 22:00". */
export function RoundEnds({ wait: { due, held } }: { readonly wait: DueWait }): ReactNode {
  const { view } = useSeatContext();
  return (
    <>
      {view.roundWord} {view.round} ends <When at={due} />
      {held && ', if nothing holds it up'}
    </>
  );
}

/** What is due, in as few words as the sentence above it leaves to say. */
function lead(view: View, { kind, from, task }: DueWait): string {
  const own = from.includes(view.actor);
  const names = listOf(
    from.map((id) => playerName(view, id)),
    'or',
  );
  if (kind === 'battle') return 'The battle is due';
  if (kind === 'answer') return own ? 'Answer' : `${names} is to answer`;
  return own || from.length > 2 ? capitalised(task) : `${names} is to ${task}`;
}

/** Under the awaited sentence: by when. */
export function Deadline(): ReactNode {
  const { view } = useSeatContext();
  const wait = nearest(view);
  if (view.club.timetable.paused && view.winners.length === 0) {
    return (
      <p className="deadline">
        <Pause /> The clocks are stopped
      </p>
    );
  }
  return (
    wait && (
      <p className="deadline">
        <AlarmClock />
        <span>
          {wait.kind === 'round' ? (
            <RoundEnds wait={wait} />
          ) : (
            <>
              {lead(view, wait)} by <When at={wait.due} />
            </>
          )}
        </span>
      </p>
    )
  );
}
