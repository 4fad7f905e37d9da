import { useState, type ReactNode } from 'react';
import type { Verdict } from '../../engine/verdicts.ts';
import { Opener } from '../ui/dialog.tsx';
import { Choice } from '../ui/form.tsx';
import { CommandForm } from './commands.tsx';
import { Lines } from './lines.tsx';
import { ReasonField } from './reason-field.tsx';
import { useTable } from './table.ts';
import { usePreview } from './use-preview.ts';
import { VerdictFields, type Naming } from './verdict-fields.tsx';

export interface Correcting {
  readonly moralWins?: boolean;
}

interface Props extends Correcting, Naming {
  readonly battle: { readonly id: string; readonly result: Verdict | null };
  readonly between: readonly string[];
}

/** For the organiser: changes who won a battle that is over. */
export function CorrectResult({ battle: { id, result }, ...rest }: Props): ReactNode {
  const { prompts } = useTable().view;
  if (!result || !prompts['correct-result']) return null;
  return (
    <Opener label="Correct" look="quiet" title="Correct the result">
      {(close) => <CorrectionForm battle={id} onRecord={result} close={close} {...rest} />}
    </Opener>
  );
}

interface FormProps extends Omit<Props, 'battle'> {
  readonly battle: string;
  readonly onRecord: Verdict;
  readonly close: () => void;
}

function CorrectionForm({ battle, onRecord, moralWins, close, ...contenders }: FormProps): ReactNode {
  const [verdict, setVerdict] = useState<Required<Verdict>>();
  const [keepMap, setKeepMap] = useState(false);
  const command = {
    do: 'correct-result',
    battle,
    winner: verdict?.winner ?? 'draw',
    moral: verdict?.moral,
    keepMap,
  };
  const tried = { ...command, reason: 'To be given' };
  // The first line repeats the form.
  const [, ...effects] = usePreview(verdict && tried)?.latest.lines ?? [];
  return (
    <CommandForm
      submit="Correct it"
      command={(answers) => ({ ...command, reason: answers.text('reason') })}
      then={close}
    >
      <VerdictFields
        {...contenders}
        legend="Who really won?"
        hint={(winner) =>
          winner === onRecord.winner ? `On record now${onRecord.moral ? ', as a moral win' : ''}` : undefined
        }
        moral={moralWins ? {} : undefined}
        onChange={setVerdict}
      />
      <Choice
        type="checkbox"
        checked={keepMap}
        onChange={({ target }) => setKeepMap(target.checked)}
        hint="Otherwise what the wrong result won is given back."
      >
        Leave the map as it is
      </Choice>
      <div className="ruling" role="status" aria-label="What will change">
        <p>The record and the standings change.</p>
        <Lines lines={effects} />
      </div>
      <ReasonField />
    </CommandForm>
  );
}
