import { useState, type ReactNode } from 'react';
import type { Verdict } from '../../engine/correcting.ts';
import { Choice, Choices } from '../ui/form.tsx';
import type { Naming } from './answers.tsx';
import { CommandDialog } from './commands.tsx';
import { ReasonField } from './reason-field.tsx';
import { useTable } from './table.ts';
import { Who } from './who.tsx';

interface Props extends Naming {
  readonly battle: { readonly id: string; readonly result: Verdict | null };
  readonly between: readonly string[];
  readonly moralWins?: boolean;
  /** What follows the new result, besides the record and the standings. */
  readonly follows?: string | undefined;
  /** What a correction cannot undo. */
  readonly stands: string;
}

/** For the organiser: changes who won a battle that is over. */
export function CorrectResult({ battle: { id, result }, follows, stands, ...verdict }: Props): ReactNode {
  const { prompts } = useTable().view;
  if (!result || !prompts['correct-result']) return null;
  return (
    <CommandDialog
      label="Correct"
      look="quiet"
      title="Correct the result"
      submit="Correct it"
      command={(answers) => ({
        do: 'correct-result',
        battle: id,
        winner: answers.text('winner'),
        moral: answers.text('moral') !== '',
        reason: answers.text('reason'),
      })}
    >
      <VerdictFields {...verdict} was={result} />
      <p className="hint">The record and the standings change. {follows}</p>
      <p className="ruling">
        <strong>Not undone</strong> {stands} For that, rewind from the chronicle, or edit the map.
      </p>
      <ReasonField />
    </CommandDialog>
  );
}

function VerdictFields(
  props: Pick<Props, 'between' | 'moralWins' | 'named'> & { readonly was: Verdict },
): ReactNode {
  const { between, was, moralWins = false, named = (id: string) => <Who id={id} /> } = props;
  const [drawn, setDrawn] = useState(false);
  return (
    <>
      <Choices legend="Who really won?">
        {[...between, null].map((winner) => (
          <Choice
            key={winner}
            name="winner"
            value={winner ?? 'draw'}
            required
            hint={winner === was.winner ? `On record now${was.moral ? ', as a moral win' : ''}` : undefined}
            onChange={() => setDrawn(winner === null)}
          >
            {winner === null ? 'A draw' : named(winner)}
          </Choice>
        ))}
      </Choices>
      {moralWins && (
        <Choice type="checkbox" name="moral" disabled={drawn}>
          Only a moral win
        </Choice>
      )}
    </>
  );
}
