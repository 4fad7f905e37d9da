import { Trophy, Undo2, UserCog, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ORGANISER } from '../../engine/seat.ts';
import { Deadline } from '../timetable/deadline.tsx';
import { CommandDialog } from './commands.tsx';
import { PassThePhone } from './other-seats.tsx';
import { useTable } from './table.ts';

/** Under the map: the one sentence that says what is awaited, then what this seat can do about it. */
export function Dock({ children }: { readonly children: ReactNode }): ReactNode {
  const { view } = useTable();
  const { sentence, from } = view.awaited;
  const over = view.winners.length > 0;
  return (
    <section className="dock" aria-label="What is next" data-mine={over || from.includes(view.actor)}>
      <div className="awaited">
        {over && <Trophy />}
        <p role="status">{sentence}</p>
        <Undo />
      </div>
      <Deadline />
      {children}
      <StandIns />
      <PassThePhone />
    </section>
  );
}

function Undo(): ReactNode {
  const undo = useTable().view.prompts.undo as { summary: string } | undefined;
  if (!undo) return null;
  return (
    <CommandDialog
      label={
        <>
          <Undo2 /> Undo
        </>
      }
      look="quiet"
      title="Take this back?"
      submit="Take it back"
      command={() => ({ do: 'undo' })}
    >
      <p>{undo.summary}</p>
    </CommandDialog>
  );
}

/** Nobody can stall a campaign: the organiser can step in for whoever is awaited. */
function StandIns(): ReactNode {
  const { view, actFor } = useTable();
  const awaited = view.players.filter(({ id }) => view.awaited.from.includes(id) && id !== view.actor);
  if (view.viewer !== ORGANISER || awaited.length === 0) return null;
  return (
    <div className="row">
      {awaited.slice(0, 3).map(({ id, name }) => (
        <button key={id} type="button" onClick={() => actFor(id)}>
          <UserCog /> Act for {name}
        </button>
      ))}
    </div>
  );
}

interface CardProps {
  readonly title: ReactNode;
  readonly label: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** In the dock: the place that was tapped on the map, and what can be done there. */
export function PickedCard({ title, label, onClose, children }: CardProps): ReactNode {
  return (
    <section className="card picked" aria-label={label}>
      <header>
        <h2>{title}</h2>
        <button type="button" className="icon" aria-label="Put this away" onClick={onClose}>
          <X />
        </button>
      </header>
      {children}
    </section>
  );
}
