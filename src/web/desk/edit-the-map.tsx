import { Suspense, useState, type ReactNode } from 'react';
import type { View } from '../../campaign/view.ts';
import { useSeatContext } from '../campaign/seat-context.ts';
import { Dialog } from '../ui/dialogs/dialog.tsx';

/** Whether an edit would close the muster, and start play from the organiser's position. */
export function opensPlay({ prompts }: View): boolean {
  return prompts['edit-map']?.opening ?? false;
}

export function editingTitle(view: View): string {
  return opensPlay(view) ? 'Set up a campaign under way' : 'Edit the map';
}

export function EditTheMap(): ReactNode {
  const { view, screens } = useSeatContext();
  const [editing, setEditing] = useState(false);
  if (!screens.editing) return null;
  const close = (): void => setEditing(false);
  const whyNot = view.winners.length > 0 ? 'The campaign is over.' : screens.editing.notNow;
  const purpose = opensPlay(view)
    ? 'Halfway through a campaign on the club’s wall? Add all its players, copy the board here, and play starts from it.'
    : 'Put right whatever is wrong on the board. The chronicle tells everybody what you changed, and why.';
  return (
    <>
      <p className="hint">{view.prompts['edit-map'] ? purpose : whyNot}</p>
      {view.prompts['edit-map'] && (
        <button type="button" aria-haspopup="dialog" onClick={() => setEditing(true)}>
          Open the editor
        </button>
      )}
      {/* It stays open through a moment when no edit can be made, so that the work in it is not lost. */}
      {editing && (
        <Dialog title={editingTitle(view)} large onClose={close}>
          <Suspense>
            <screens.editing.Editor done={close} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
