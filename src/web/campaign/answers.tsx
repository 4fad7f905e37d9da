import type { ReactNode } from 'react';
import type { AwardPrompt } from '../../engine/awarding.ts';
import { LIMITS } from '../../engine/limits.ts';
import { ORGANISER } from '../../engine/seat.ts';
import type { Proposal } from '../../engine/state.ts';
import { Hint, type Advice } from '../ui/clause.tsx';
import { Choice, Choices, Field, type Answers } from '../ui/form.tsx';
import { CommandButton, CommandDialog } from './commands.tsx';
import { playerName, useTable } from './table.ts';
import { byBanner, type Naming } from './verdict-fields.tsx';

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

interface RulingProps {
  readonly battle: string;
  /** What follows from it. */
  readonly advice: Advice;
}

export function CallOff({ battle, advice }: RulingProps): ReactNode {
  const { prompts, actor } = useTable().view;
  if (!offeredFor(prompts['call-off'], battle)) return null;
  return (
    <CommandDialog
      label="Call off"
      look="quiet"
      title="Call the battle off?"
      submit="Call it off"
      danger
      command={() => ({ do: 'call-off', battle })}
    >
      {actor !== ORGANISER && <p>It needs your opponent’s word.</p>}
      <Hint advice={advice} />
    </CommandDialog>
  );
}

/** For the organiser: gives a battle to one side, with no game. */
export function Award({ battle, advice, named = byBanner }: RulingProps & Naming): ReactNode {
  const choice = (useTable().view.prompts.award as AwardPrompt | undefined)?.choices.find(
    (one) => one.battle === battle,
  );
  return (
    choice && (
      <CommandDialog
        label="Award"
        look="quiet"
        title="Award the battle"
        submit="Award it"
        command={(answers) => ({ do: 'award', battle, winner: answers.text('winner') })}
      >
        <Choices legend="Who gets it?">
          {choice.players.map((id) => (
            <Choice key={id} name="winner" value={id} required>
              {named(id)}
            </Choice>
          ))}
        </Choices>
        <Hint advice={advice} />
      </CommandDialog>
    )
  );
}
