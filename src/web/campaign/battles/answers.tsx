import { use, type ReactNode } from 'react';
import type { BattlePrompt } from '../../../engine/contract/command.ts';
import type { Proposal, Terms } from '../../../engine/log/state.ts';
import { LIMITS } from '../../../engine/vocabulary/limits.ts';
import { ORGANISER } from '../../../engine/vocabulary/seat.ts';
import { countOf } from '../../../util/text.ts';
import { DialogContext } from '../../ui/dialogs/dialog.tsx';
import { Field, type Answers } from '../../ui/forms/form.tsx';
import { CommandButton, CommandDialog } from '../commands.tsx';
import { BattleContext } from '../form-opener.tsx';
import { playerName, useSeatContext } from '../seat-context.ts';

/** Whether a prompt has a choice for this battle. */
export function offeredFor(prompt: BattlePrompt | undefined, battle: string): boolean {
  return prompt?.choices.some((choice) => choice.battle === battle) ?? false;
}

interface AnswersProps {
  readonly proposal: Proposal;
  /** Something else comes first, so it is not yet to be accepted. */
  readonly early: boolean;
}

/** The buttons that answer a proposal, as far as this seat may. */
export function ProposalAnswers({ proposal: { battle, terms }, early }: AnswersProps): ReactNode {
  const { prompts, actor } = useSeatContext().view;
  const isResult = terms.kind === 'result';
  const yes = isResult ? 'Confirm' : 'Accept';
  return (
    <>
      {!early && offeredFor(prompts.confirm, battle) && (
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

interface ChallengeProps {
  readonly battles: readonly { readonly proposal: Proposal<Terms & { readonly points?: number }> | null }[];
  readonly from: string | undefined;
  readonly to: string;
}

/** In the form of a challenge: one that the opponent has sent already, which would otherwise cross with it. */
export function TheirChallenge({ battles, from, to }: ChallengeProps): ReactNode {
  const { view } = useSeatContext();
  const close = use(DialogContext)?.close;
  const proposal = battles
    .map((battle) => battle.proposal)
    .find((one) => one?.terms.kind === 'battle' && one.by === from && one.awaiting === to);
  if (!proposal || to !== view.actor) return null;
  const name = playerName(view, proposal.by);
  return (
    <div className="card">
      <p>
        {name} has challenged you already, at {countOf(proposal.terms.points ?? 0, 'point')}. Sending yours
        would make a second battle.
      </p>
      <CommandButton command={{ do: 'confirm', battle: proposal.battle }} look="primary" then={close}>
        Accept {name}’s challenge
      </CommandButton>
    </div>
  );
}

export function DisputeNote({ proposal }: { readonly proposal: Proposal | null }): ReactNode {
  const { view } = useSeatContext();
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
  const { prompts, actor } = useSeatContext().view;
  const title = use(BattleContext)?.title ?? 'the result';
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
      step={`Report: ${title}`}
      submit={organising ? 'Record the result' : 'Send it to be confirmed'}
      command={(answers) => ({ do: 'report', battle: id, ...result(answers) })}
    >
      {children}
    </CommandDialog>
  );
}
