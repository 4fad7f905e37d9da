import type { ReactNode } from 'react';
import type { Verdict } from '../../engine/verdicts.ts';
import { CommandDialog } from './commands.tsx';
import { ReasonField } from './reason-field.tsx';
import { useTable } from './table.ts';
import { VerdictFields, verdictIn, type Naming } from './verdict-fields.tsx';

export interface Correcting {
  readonly moralWins?: boolean;
  /** What follows the new result, besides the record and the standings. */
  readonly follows?: string;
  /** What a correction cannot undo. */
  readonly stands: string;
}

interface Props extends Correcting, Naming {
  readonly battle: { readonly id: string; readonly result: Verdict | null };
  readonly between: readonly string[];
}

/** For the organiser: changes who won a battle that is over. */
export function CorrectResult({ battle, moralWins, follows, stands, ...contenders }: Props): ReactNode {
  const { prompts } = useTable().view;
  const { id, result } = battle;
  if (!result || !prompts['correct-result']) return null;
  const onRecord = `On record now${result.moral ? ', as a moral win' : ''}`;
  return (
    <CommandDialog
      label="Correct"
      look="quiet"
      title="Correct the result"
      submit="Correct it"
      command={(answers) => ({
        do: 'correct-result',
        battle: id,
        ...verdictIn(answers),
        reason: answers.text('reason'),
      })}
    >
      <VerdictFields
        {...contenders}
        legend="Who really won?"
        hint={(winner) => (winner === result.winner ? onRecord : undefined)}
        moral={moralWins ? {} : undefined}
      />
      <p className="hint">The record and the standings change. {follows}</p>
      <p className="ruling">
        <strong>Not undone</strong> {stands} For that, rewind from the chronicle, or edit the map.
      </p>
      <ReasonField />
    </CommandDialog>
  );
}
