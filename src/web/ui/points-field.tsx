import { useState, type ReactNode } from 'react';
import { figure } from '../../engine/words.ts';
import { Field } from './form.tsx';

interface Props {
  readonly label: string;
  readonly sizes: readonly number[];
  readonly initial: number | undefined;
}

/** The field `points`, with the usual sizes a tap away. */
export function PointsField({ label, sizes, initial }: Props): ReactNode {
  const [points, setPoints] = useState(String(initial ?? ''));
  return (
    <div>
      <Field
        label={label}
        name="points"
        type="number"
        required
        value={points}
        onChange={(event) => setPoints(event.target.value)}
      />
      <div className="row">
        {sizes.map((size) => (
          <button
            key={size}
            type="button"
            aria-pressed={points === String(size)}
            onClick={() => setPoints(String(size))}
          >
            {figure(size)}
          </button>
        ))}
      </div>
    </div>
  );
}
