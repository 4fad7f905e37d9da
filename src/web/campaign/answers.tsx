import type { ReactNode } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import { ORGANISER } from '../../engine/seat.ts';
import type { Proposal } from '../../engine/state.ts';
import { Field, type Answers } from '../ui/form.tsx';
import { CommandButton, CommandDialog } from './commands.tsx';
import { playerName, useTable } from './table.ts';

/** Whether a prompt has a choice for this battle. */
export function offeredFor(prompt: object | undefined, battle: string): boolean {
  const { choices = [] } = (prompt ?? {}) as { choices?: readonly { battle: string }[] };
  return choices.some((choice) => choice.battle === battle);
}

/** The buttons that answer a proposal, as far as this seat may. */
export function ProposalAnswers({ proposal: { battle, terms } }: { readonly proposal: Proposal }): ReactNode {
  const { prompts, actor } = useTable().view;
  const isResult = terms.kind === 'result';
  const yes = isResult ? 'Confirm' : 'Accept';
  return (
    <>
      {offeredFor(prompts.confirm, battle) && (
        <CommandButton command={{ do: 'confirm', battle }} look={actor === ORGANISER ? undefined : 'primary'}>
          {actor === ORGANISER ? 'Let it stand' : yes}
        </CommandButton>
      )}
      {offeredFor(prompts.dispute, battle) &&
        (isResult ? (
          <CommandDialog
            label="Dispute"
            title="Dispute the result"
            submit="Send it to the organiser"
            command={(answers) => ({
              do: 'dispute',
              battle,
              reason: answers.text('reason').trim() || undefined,
            })}
          >
            <Field
              label="What really happened?"
              name="reason"
              maxLength={LIMITS.reasonLength}
              hint="Optional. Everybody can read this."
            />
          </CommandDialog>
        ) : (
          <CommandButton command={{ do: 'dispute', battle }}>Decline</CommandButton>
        ))}
      {offeredFor(prompts.withdraw, battle) && (
        <CommandButton command={{ do: 'withdraw', battle }}>Withdraw</CommandButton>
      )}
    </>
  );
}

export function DisputeNote({ proposal }: { readonly proposal: Proposal | null }): ReactNode {
  const { view } = useTable();
  if (!proposal?.dispute) return null;
  const { by, reason } = proposal.dispute;
  return (
    <p className="refusal">
      {playerName(view, by)} disputes this{reason === null ? '.' : `: “${reason}”`}
    </p>
  );
}

interface ReportProps {
  readonly battle: { readonly id: string; readonly proposal: Proposal | null };
  /** The fields of `report`, besides the battle. */
  readonly result: (answers: Answers) => object;
  readonly children: ReactNode;
}

/** For a seat that may: the button and the form that report a result, or that settle a dispute about one. */
export function ReportDialog({ battle: { id, proposal }, result, children }: ReportProps): ReactNode {
  const { prompts, actor } = useTable().view;
  if (!offeredFor(prompts.report, id)) return null;
  const organising = actor === ORGANISER;
  const settling = organising && proposal?.dispute;
  return (
    <CommandDialog
      label={
        settling ? 'Settle it' : proposal?.terms.kind === 'result' ? 'Report again' : 'Report the result'
      }
      look={settling || (!proposal && !organising) ? 'primary' : undefined}
      title="The result"
      submit={organising ? 'Record the result' : 'Send it to be confirmed'}
      command={(answers) => ({ do: 'report', battle: id, ...result(answers) })}
    >
      {children}
    </CommandDialog>
  );
}
