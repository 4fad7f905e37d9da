import { CircleHelp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { capitalised } from '../../engine/words.ts';
import { PIECES, TERRAINS, wordFor } from '../../rules/planetary-empires/words.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Steps } from '../ui/steps.tsx';
import { PieceIcon, TerrainIcon } from './icons.tsx';
import { PieceUse, TerrainUse } from './meanings.tsx';
import { Primer } from './primer.tsx';

const TITLE = 'How to play';

/** Beside the zoom buttons: the primer, and a key to the map. */
export function HowToPlay(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="icon"
        aria-label={TITLE}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <CircleHelp />
      </button>
      {open && (
        <Dialog title={TITLE} onClose={() => setOpen(false)}>
          <Primer />
          <h3>Pieces</h3>
          <Steps
            steps={PIECES.map((piece) => ({
              icon: <PieceIcon piece={piece} />,
              title: capitalised(wordFor(piece)),
              text: <PieceUse piece={piece} />,
            }))}
          />
          <h3>Terrain</h3>
          <Steps
            steps={TERRAINS.map((terrain) => ({
              icon: <TerrainIcon terrain={terrain} />,
              title: capitalised(wordFor(terrain)),
              text: <TerrainUse terrain={terrain} />,
            }))}
          />
        </Dialog>
      )}
    </>
  );
}
