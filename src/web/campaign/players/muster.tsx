import type { ReactNode } from 'react';
import { INVITATION, ORGANISER } from '../../../engine/vocabulary/seat.ts';
import { useSeatContext } from '../seat-context.ts';
import { SharedLink } from './shared-link.tsx';
import { Who } from './who.tsx';

export function Roster({ players }: { readonly players: readonly { readonly id: string }[] }): ReactNode {
  return (
    <ul className="roster" aria-label="Players">
      {players.map(({ id }) => (
        <li key={id}>
          <Who id={id} />
        </li>
      ))}
    </ul>
  );
}

/** In place of the map until there is one: the invitation for the organiser, and a welcome for the rest. */
export function MusterGround(): ReactNode {
  const { view, screens } = useSeatContext();
  return (
    <div className="muster" tabIndex={0} role="group" aria-label="Before play begins">
      {view.viewer === ORGANISER ? (
        <>
          <h2>Scan to join</h2>
          <p className="hint">Or post the link in the club’s chat.</p>
          <SharedLink seat={INVITATION} />
        </>
      ) : (
        <>
          {!screens.Primer && <img src="/icon.svg" alt="" width={96} height={96} />}
          <h2>The armies are gathering</h2>
          {screens.Primer && <screens.Primer />}
          <p className="hint">The map will appear here by itself.</p>
        </>
      )}
    </div>
  );
}
