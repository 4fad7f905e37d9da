import { Children, isValidElement, use, useState, type ReactNode } from 'react';
import type { SharedCommand } from '../../campaign/command-schema.ts';
import { Refused } from '../api/request.ts';
import { ClauseLink, type Advice } from '../ui/clause.tsx';
import { DialogContext, type OpenerProps } from '../ui/dialogs/dialog.tsx';
import { Form, type Answers } from '../ui/forms/form.tsx';
import { RefusalNote } from '../ui/forms/refusal-note.tsx';
import { FormOpener, type FormOpenerProps } from './form-opener.tsx';
import { useCommand, useSeatContext, type AnyCommand } from './seat-context.ts';

export interface CommandButtonProps<Command> {
  readonly command: Command;
  readonly look?: OpenerProps['look'];
  readonly then?: () => void;
  /** What it gives up for good, a sentence to each thing. With any, the button asks first. */
  readonly warnings?: readonly Advice[];
  readonly children: ReactNode;
}

/** The words of a label, without its icons. */
function textOf(label: ReactNode): string {
  const pieces = (node: ReactNode): string[] =>
    Children.toArray(node).flatMap((child) => {
      if (isValidElement<{ children?: ReactNode }>(child)) return pieces(child.props.children);
      return typeof child === 'string' || typeof child === 'number' ? [String(child)] : [];
    });
  return pieces(label).join('').trim();
}

/** A button that gives one command, and says beside itself why not. */
export function ButtonFor<Command extends AnyCommand>(props: CommandButtonProps<Command>): ReactNode {
  const { command, look, then, warnings = [], children } = props;
  const { give, busy, error } = useCommand<Command>();
  if (warnings.length > 0) {
    return (
      <DialogFor
        label={children}
        look={look}
        title="Before you go on"
        step={textOf(children)}
        submit={children}
        command={() => command}
        then={then}
      >
        {warnings.map(([text, clause]) => (
          <p key={text} className="refusal">
            {text} <ClauseLink id={clause} />
          </p>
        ))}
      </DialogFor>
    );
  }
  return (
    <>
      <button
        type="button"
        className={look}
        aria-busy={busy}
        onClick={() => give(command, { step: textOf(children), then })}
      >
        {children}
      </button>
      <RefusalNote error={error} />
    </>
  );
}

export interface CommandFormProps<Command> {
  readonly submit: ReactNode;
  readonly danger?: boolean;
  /** What the player would call the step, if that is not the title of its dialog. */
  readonly step?: string;
  readonly command: (answers: Answers) => Command;
  readonly then?: () => void;
  readonly children?: ReactNode;
}

export function FormFor<Command extends AnyCommand>({
  command,
  step,
  then,
  ...form
}: CommandFormProps<Command>): ReactNode {
  const { give, ...progress } = useCommand<Command>();
  const dialog = use(DialogContext);
  // A dialog hides the page, so its form answers the view that it was opened on.
  const { view } = useSeatContext();
  const [openedOn] = useState(view);
  const sending = {
    step: step ?? dialog?.title.replace(/\?$/, ''),
    seen: dialog ? openedOn : view,
    then,
  };
  return (
    <Form
      progress={progress}
      onSubmit={(answers) => give(command(answers), sending)}
      foot={dialog && isStale(progress.error) ? <MovedOn leave={dialog.leave} /> : undefined}
      {...form}
    />
  );
}

function isStale(error: Error | null): boolean {
  return error instanceof Refused && error.refusal.code === 'passed';
}

/** Takes the place of the button, since the form would now answer something that its sender has not seen. */
function MovedOn({ leave }: { readonly leave: () => void }): ReactNode {
  return (
    <>
      <p className="refusal" role="alert">
        Play has moved on since you opened this, so it has changed nothing.
      </p>
      <button type="button" className="primary" onClick={leave}>
        See how things stand
      </button>
    </>
  );
}

export type CommandDialogProps<Command> = CommandFormProps<Command> & Omit<FormOpenerProps, 'children'>;

/** A button that opens a form, which gives one command and then closes. */
export function DialogFor<Command extends AnyCommand>(props: CommandDialogProps<Command>): ReactNode {
  const { label, title, look, large, about, then, ...form } = props;
  return (
    <FormOpener label={label} title={title} look={look} large={large} about={about}>
      {(close) => (
        <FormFor
          {...form}
          then={() => {
            close();
            then?.();
          }}
        />
      )}
    </FormOpener>
  );
}

/** For the commands that every rule set shares. A rule set makes the same three for its own. */
export const CommandButton = ButtonFor<SharedCommand>;
export const CommandForm = FormFor<SharedCommand>;
export const CommandDialog = DialogFor<SharedCommand>;
