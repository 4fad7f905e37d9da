import type { ReactNode } from 'react';
import type { ChroniclePage } from '../../server/api.ts';
import { RefusalNote } from '../ui/refusal-note.tsx';
import { Lines } from './lines.tsx';
import { usePages } from './use-pages.ts';
import { When } from './when.tsx';

export function Chronicle(): ReactNode {
  const { pages, error, more } = usePages<ChroniclePage>('chronicle');
  const entries = pages.flatMap((page) => page.entries).filter(({ lines }) => lines.length > 0);
  return (
    <>
      <ol className="chronicle">
        {entries.map(({ number, at, lines, note, undone }) => (
          <li key={number} data-undone={undone}>
            <small className="hint">
              <When at={at} />
              {undone && ' · taken back'}
            </small>
            <Lines lines={lines} />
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
