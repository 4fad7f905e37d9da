import type { ReactNode, SyntheticEvent } from 'react';
import type { Result } from '../../../engine/battles/battle.ts';
import { answersIn, Choice, type Answers } from '../../ui/forms/form.tsx';
import { useAnswer } from '../../ui/forms/kept-answers.tsx';
import { CommandForm } from '../commands.tsx';
import { FormOpener } from '../form-opener.tsx';
import { Lines } from '../lines.tsx';
import { ReasonField } from '../reason-field.tsx';
import { useSeatContext } from '../seat-context.ts';
import { usePreview } from '../use-preview.ts';

/** The fields of a rule set's report, filled in with a result, and how to read them. */
export interface ResultForm {
  readonly fields: ReactNode;
  readonly read: (answers: Answers) => object;
}

interface Props {
  readonly battle: { readonly id: string; readonly result: Result | null };
  readonly form: ResultForm;
}

/** For the organiser: changes the result of a battle that is over. */
export function CorrectResult({ battle: { id, result }, form }: Props): ReactNode {
  const { prompts } = useSeatContext().view;
  if (!result || !prompts['correct-result']) return null;
  return (
    <FormOpener label="Correct" look="quiet" title="Correct the result">
      {(close) => <CorrectionForm battle={id} close={close} {...form} />}
    </FormOpener>
  );
}

interface FormProps extends ResultForm {
  readonly battle: string;
  readonly close: () => void;
}

function CorrectionForm({ battle, fields, read, close }: FormProps): ReactNode {
  const [result, setResult] = useAnswer<object | undefined>('result', undefined);
  const [keepMap, setKeepMap] = useAnswer('keepMap', false);
  const command = { do: 'correct-result', battle, keepMap } as const;
  const tried = { ...command, ...result, reason: 'To be given' };
  const preview = usePreview(result && tried);
  // The first line repeats the form.
  const [, ...effects] = preview?.latest.lines ?? [];
  // One answer can show or fill other fields, so they are read once they have been drawn again.
  const reread = ({ currentTarget: { form } }: SyntheticEvent<HTMLFieldSetElement>): void => {
    if (form) requestAnimationFrame(() => setResult(read(answersIn(form))));
  };
  return (
    <CommandForm
      submit="Correct it"
      command={(answers) => ({ ...command, ...read(answers), reason: answers.text('reason') })}
      then={close}
    >
      <fieldset className="stack" aria-label="The true result" onChange={reread} onClick={reread}>
        {fields}
      </fieldset>
      <Choice
        type="checkbox"
        checked={keepMap}
        onChange={({ target }) => setKeepMap(target.checked)}
        hint="Otherwise what the wrong result won is given back."
      >
        Leave the map as it is
      </Choice>
      <div className="ruling" role="status" aria-label="What will change">
        <p>
          {preview ? 'The standings follow the record.' : 'Give the true result, to see what will change.'}
        </p>
        <Lines lines={effects} />
      </div>
      <ReasonField />
    </CommandForm>
  );
}
