import type { ReactNode } from 'react';
import type { ChroniclePage } from '../../server/api.ts';
import { ClauseLink } from '../ui/clause.tsx';
import { DiceRow } from '../ui/die.tsx';
import { RefusalNote } from '../ui/refusal-note.tsx';
import { usePages } from './use-pages.ts';

const WHEN = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

export function Chronicle(): ReactNode {
  const { pages, error, more } = usePages<ChroniclePage>('chronicle');
  const entries = pages.flatMap((page) => page.entries).filter(({ lines }) => lines.length > 0);
  return (
    <>
      <ol className="chronicle">
        {entries.map(({ number, at, lines, note, undone }) => (
          <li key={number} data-undone={undone}>
            <time dateTime={at}>
              {WHEN.format(new Date(at))}
              {undone && ' · taken back'}
            </time>
            {lines.map(({ text, clause, dice }, index) => (
              <p key={index}>
                {dice && <DiceRow dice={dice} />} {text} {clause !== null && <ClauseLink id={clause} />}
              </p>
            ))}
            {note !== null && <small className="hint">{note}</small>}
          </li>
        ))}
      </ol>
      <RefusalNote error={error} />
      {more && (
        <button type="button" onClick={more}>
          Show earlier entries
        </button>
      )}
    </>
  );
}
