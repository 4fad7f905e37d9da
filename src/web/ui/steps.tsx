import type { ReactNode } from 'react';
import { ClauseLink } from './clause.tsx';
import './steps.css';

interface Step {
  readonly icon: ReactNode;
  readonly title: string;
  readonly text: ReactNode;
  readonly clause?: string;
}

/** A short list, each item with a picture and a sentence. */
export function Steps({ steps }: { readonly steps: readonly Step[] }): ReactNode {
  return (
    <ol className="primer">
      {steps.map(({ icon, title, text, clause }) => (
        <li key={title}>
          {icon}
          <span>
            <b>{title}</b>
            <small className="hint">
              {text} {clause !== undefined && <ClauseLink id={clause} />}
            </small>
          </span>
        </li>
      ))}
    </ol>
  );
}
