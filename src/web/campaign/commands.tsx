import { Children, isValidElement, use, useState, type ReactNode } from 'react';
import { ClauseLink, type Advice } from '../ui/clause.tsx';
import { DialogContext, Opener, type OpenerProps } from '../ui/dialog.tsx';
import { Form, type Answers } from '../ui/form.tsx';
import { RefusalNote } from '../ui/refusal-note.tsx';
import { useCommand, useTable, type AnyCommand } from './table.ts';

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
export function CommandButton<Command extends AnyCommand>(props: CommandButtonProps<Command>): ReactNode {
  const { command, look, then, warnings = [], children } = props;
  const { give, busy, error } = useCommand<Command>();
  if (warnings.length > 0) {
    return (
      <CommandDialog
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
      </CommandDialog>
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

export function CommandForm<Command extends AnyCommand>({
  command,
  step,
  then,
  ...form
}: CommandFormProps<Command>): ReactNode {
  const { give, ...progress } = useCommand<Command>();
  const title = use(DialogContext)?.title.replace(/\?$/, '');
  // A form hides the page, so it answers the view that it was opened on. Once refused, its sender has been told.
  const { version } = useTable().view;
  const [opened] = useState(version);
  const sending = { step: step ?? title, seen: progress.error ? version : opened, then };
  return <Form progress={progress} onSubmit={(answers) => give(command(answers), sending)} {...form} />;
}

export type CommandDialogProps<Command> = CommandFormProps<Command> & Omit<OpenerProps, 'children'>;

/** A button that opens a form, which gives one command and then closes. */
export function CommandDialog<Command extends AnyCommand>(props: CommandDialogProps<Command>): ReactNode {
  const { label, title, look, large, then, ...form } = props;
  return (
    <Opener label={label} title={title} look={look} large={large}>
      {(close) => (
        <CommandForm
          {...form}
          then={() => {
            close();
            then?.();
          }}
        />
      )}
    </Opener>
  );
}
