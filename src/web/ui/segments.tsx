import type { ReactNode } from 'react';

interface Props<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
  readonly children: (value: Value) => ReactNode;
}

/** A row of buttons, one of which is pressed. */
export function Segments<Value>({ label, values, value, onChange, children }: Props<Value>): ReactNode {
  return (
    <div className="row" role="group" aria-label={label}>
      {values.map((one, index) => (
        <button key={index} type="button" aria-pressed={one === value} onClick={() => onChange(one)}>
          {children(one)}
        </button>
      ))}
    </div>
  );
}
