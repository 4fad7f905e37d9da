import type { ReactNode } from 'react';
import { Opener, type OpenerProps } from '../ui/dialog.tsx';
import { Form, type Answers } from '../ui/form.tsx';
import { RefusalNote } from '../ui/refusal-note.tsx';
import { useCommand, type AnyCommand } from './table.ts';

export interface CommandButtonProps<Command> {
  readonly command: Command;
  readonly look?: OpenerProps['look'];
  readonly then?: () => void;
  readonly children: ReactNode;
}

/** A button that gives one command, and says beside itself why not. */
export function CommandButton<Command extends AnyCommand>(props: CommandButtonProps<Command>): ReactNode {
  const { command, look, then, children } = props;
  const { give, busy, error } = useCommand<Command>();
  return (
    <>
      <button type="button" className={look} aria-busy={busy} onClick={() => give(command, then)}>
        {children}
      </button>
      <RefusalNote error={error} />
    </>
  );
}

export interface CommandFormProps<Command> {
  readonly submit: ReactNode;
  readonly danger?: boolean;
  readonly command: (answers: Answers) => Command;
  readonly then?: () => void;
  readonly children?: ReactNode;
}

export function CommandForm<Command extends AnyCommand>({
  command,
  then,
  ...form
}: CommandFormProps<Command>): ReactNode {
  const { give, ...progress } = useCommand<Command>();
  return <Form progress={progress} onSubmit={(answers) => give(command(answers), then)} {...form} />;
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
