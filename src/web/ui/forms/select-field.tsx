import { useId, type ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly name?: string;
  readonly options: readonly (readonly [value: string, label: string])[];
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly hint?: string | undefined;
  readonly problem?: string | undefined;
}

/** One of more choices than a screen has room to lay out. */
export function SelectField({ label, options, onChange, hint, problem, ...select }: Props): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        aria-invalid={problem !== undefined}
        aria-describedby={`${id}-hint`}
        onChange={({ target }) => onChange(target.value)}
        {...select}
      >
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
      <small id={`${id}-hint`} className={problem === undefined ? 'hint' : 'problem'}>
        {problem ?? hint}
      </small>
    </div>
  );
}
