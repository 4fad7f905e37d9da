import type { ReactNode } from 'react';

interface Props {
  readonly draft: { readonly restored: boolean; readonly discard: () => void };
}

/** Says that a form has opened with unsent work, and offers to drop that. */
export function DraftNote({ draft }: Props): ReactNode {
  return (
    draft.restored && (
      <p className="strip draft">
        <span>This is your draft from before. It has not been saved.</span>
        <button type="button" onClick={draft.discard}>
          Start again
        </button>
      </p>
    )
  );
}

/** The way back from one tap that has put a good deal of work away. */
export function UndoNote({
  text,
  onUndo,
}: {
  readonly text: string;
  readonly onUndo: () => void;
}): ReactNode {
  return (
    <p className="strip draft" role="status">
      <span>{text}</span>
      <button type="button" onClick={onUndo}>
        Undo
      </button>
    </p>
  );
}
