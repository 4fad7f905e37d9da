import { X } from 'lucide-react';
import { Activity, createContext, use, useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useCloseOnBack } from './close-on-back.ts';
import { DraftNote } from './draft-note.tsx';
import { useCountedAsOpen } from './open-dialogs.ts';

/** What every dialog must say under its heading, because it hides the page that says so. */
export const DialogNotice = createContext<ReactNode>(null);

interface EnclosingDialog {
  readonly title: string;
  /** How often it has been shown. A dialog that keeps its form is shown again as it was left. */
  readonly showing: number;
  readonly close: () => void;
  /** Closes it as Back and Escape do. */
  readonly leave: () => void;
}

/** The dialog that a component is in. */
export const DialogContext = createContext<EnclosingDialog | null>(null);

interface Props {
  readonly title: string;
  /** Takes the whole screen of a phone. */
  readonly large?: boolean;
  readonly showing?: number;
  readonly onClose: () => void;
  /** For Back and Escape, which can be slips, if they are not to do as Close does. */
  readonly onLeave?: () => void;
  readonly children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog(props: Props): ReactNode {
  const { title, large = false, showing = 1, onClose, onLeave = onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useCloseOnBack(onLeave);
  useCountedAsOpen();
  useEffect(() => {
    const opener = document.activeElement;
    const shown = dialog.current;
    shown?.showModal();
    return () => {
      shown?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return createPortal(
    <dialog
      ref={dialog}
      className={large ? 'large' : undefined}
      aria-labelledby={heading}
      onClose={(event) => {
        if (event.target === dialog.current && !dialog.current.open) onLeave();
      }}
    >
      <header>
        {/* It takes the focus, so that a dialog is read from its start and not from Close. */}
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
        <button type="button" className="icon" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </header>
      {use(DialogNotice)}
      <DialogContext value={{ title, showing, close: onClose, leave: onLeave }}>
        <div className="stack">{children}</div>
      </DialogContext>
    </dialog>,
    document.body,
  );
}

export interface OpenerProps {
  readonly label: ReactNode;
  /** The dialog's heading. */
  readonly title: string;
  readonly look?: 'primary' | 'quiet' | 'danger' | undefined;
  readonly large?: boolean;
  /** Back and Escape leave its form as it was filled in, for the next opening. Not for one that holds a secret. */
  readonly keeps?: boolean;
  readonly children: (close: () => void) => ReactNode;
}

/** A button that opens a dialog. */
export function Opener({ label, title, look, large, keeps = false, children }: OpenerProps): ReactNode {
  const [open, setOpen] = useState(false);
  const [showing, setShowing] = useState(0);
  const [changed, setChanged] = useState(false);
  const [kept, setKept] = useState(false);
  const [discarded, setDiscarded] = useState(0);
  const discard = (): void => {
    setChanged(false);
    setKept(false);
    setDiscarded(discarded + 1);
  };
  const close = (): void => {
    setOpen(false);
    discard();
  };
  const leave = (): void => {
    setOpen(false);
    setKept(keeps && changed);
  };
  const show = (): void => {
    setOpen(true);
    setShowing(showing + 1);
  };
  return (
    <>
      <button type="button" className={look} aria-haspopup="dialog" onClick={show}>
        {label}
      </button>
      {(open || kept) && (
        <Activity mode={open ? 'visible' : 'hidden'}>
          <Dialog title={title} large={large} showing={showing} onClose={close} onLeave={leave}>
            <DraftNote draft={{ restored: kept, discard }} />
            <div
              key={discarded}
              className="stack"
              onChange={() => setChanged(true)}
              onClick={({ target }) => setChanged(changed || isFormToggle(target))}
            >
              {children(close)}
            </div>
          </Dialog>
        </Activity>
      )}
    </>
  );
}

/** A row of buttons answers a form's question with no change event. */
function isFormToggle(target: EventTarget): boolean {
  return target instanceof Element && target.closest('form [aria-pressed]') !== null;
}
