import { X } from 'lucide-react';
import { createContext, use, useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useCloseOnBack } from './close-on-back.ts';

/** What every dialog must say under its heading, because it hides the page that says so. */
export const DialogNotice = createContext<ReactNode>(null);

/** The dialog that a component is in. */
export const DialogContext = createContext<{ readonly title: string; readonly close: () => void } | null>(
  null,
);

interface Props {
  readonly title: string;
  /** Takes the whole screen of a phone. */
  readonly large?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, large = false, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useCloseOnBack(onClose);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return createPortal(
    <dialog
      ref={dialog}
      className={large ? 'large' : undefined}
      aria-labelledby={heading}
      onClose={(event) => {
        if (event.target === dialog.current) onClose();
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
      <DialogContext value={{ title, close: onClose }}>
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
  readonly children: (close: () => void) => ReactNode;
}

/** A button that opens a dialog. */
export function Opener({ label, title, look, large, children }: OpenerProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" className={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={title} large={large} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
