import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ORGANISER } from '../../engine/vocabulary/seat.ts';
import { takeSeat } from '../api/keyring.ts';
import { CommandDialog } from '../campaign/commands.tsx';
import { useOtherSeats } from '../campaign/players/other-seats.tsx';
import { ReasonField } from '../campaign/reason-field.tsx';
import { useSeatContext } from '../campaign/seat-context.ts';

/** For the organiser of a campaign that a slip has ended. `to` is the last step before the ending. */
export function WayBack({ to }: { readonly to: number }): ReactNode {
  const { campaign, view, actFor } = useSeatContext();
  const organiser = useOtherSeats().find(({ seat }) => seat === ORGANISER);
  if (view.viewer !== ORGANISER && !organiser) return null;
  if (view.actor !== ORGANISER) {
    return (
      <button type="button" className="quiet" onClick={() => (organiser ? takeSeat(organiser) : actFor())}>
        Ended by a slip? Go on as Organiser
      </button>
    );
  }
  return (
    <CommandDialog
      label={
        <>
          <Undo2 /> Ended by a slip? Take it back
        </>
      }
      look="quiet"
      title="Take back the ending?"
      submit="Reopen the campaign"
      danger
      command={(answers) => ({ do: 'rewind', to, reason: answers.text('reason') })}
    >
      <p>
        Play goes on from just before the step that ended the campaign. That step and any since stay in the
        chronicle, struck through, and their dice are rolled again.
      </p>
      <p className="hint">
        If the slip came earlier,{' '}
        <Link to={`/c/${campaign}/chronicle?rewind`}>pick the entry to rewind to</Link>.
      </p>
      <ReasonField />
    </CommandDialog>
  );
}
