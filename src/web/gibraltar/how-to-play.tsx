import { CircleHelp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ClauseLink } from '../ui/clause.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { MapKey } from './map-key.tsx';

const TURN = [
  ['Roll', 'The side that rolls higher goes first for the whole turn.', 'G11'],
  ['Move', 'Each side moves one force, up to two squares, and may split it.', 'G13'],
  ['Attack', 'Attack an enemy next to you, or pass. Until somebody attacks, the sides keep moving.', 'G12'],
  [
    'Fight',
    'Seal a secret plan, follow your briefing and play the game. The force with more counters brings more points.',
    'G21',
  ],
  [
    'Report',
    'Warmap rolls the losses. The loser falls back, the winner advances, and every side is reinforced.',
    'G33',
  ],
] as const;

/** The campaign in a minute, for a player who has not read the rules. As an `icon` it stands on the map. */
export function HowToPlay({ icon = false }: { readonly icon?: boolean }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={icon ? 'icon' : undefined}
        aria-label="How to play"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <CircleHelp /> {!icon && 'How to play'}
      </button>
      {open && (
        <Dialog title="How to play" large onClose={() => setOpen(false)}>
          <p>
            An invader wins by standing on the Imperial depot, and the Imperium by holding out.{' '}
            <ClauseLink id="G39" /> Any of a side’s players gives its orders, and the line under the map says
            whose go it is.
          </p>
          <ol className="briefing" aria-label="A turn">
            {TURN.map(([name, text, clause]) => (
              <li key={name}>
                <h3>{name}</h3>
                <p>
                  {text} <ClauseLink id={clause} />
                </p>
              </li>
            ))}
          </ol>
          <p>
            Keep a clear way back to your depot: a force that is cut off fights worse, and must head for home.{' '}
            <ClauseLink id="G16" />
          </p>
          <h3>On the map</h3>
          <MapKey live />
        </Dialog>
      )}
    </>
  );
}
