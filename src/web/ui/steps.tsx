import type { ReactNode } from 'react';
import './steps.css';

interface Step {
  readonly icon: ReactNode;
  readonly title: string;
  readonly text: ReactNode;
}

/** A short list, each item with a picture and a sentence. */
export function Steps({ steps }: { readonly steps: readonly Step[] }): ReactNode {
  return (
    <ol className="primer">
      {steps.map(({ icon, title, text }) => (
        <li key={title}>
          {icon}
          <span>
            <b>{title}</b>
            <small className="hint">{text}</small>
          </span>
        </li>
      ))}
    </ol>
  );
}
