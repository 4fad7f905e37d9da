import type { ReactNode } from 'react';
import { capitalised } from '../../../../util/text.ts';
import { Help } from '../../../../web/campaign/help.tsx';
import { Steps } from '../../../../web/ui/steps.tsx';
import { PieceIcon, TerrainIcon } from '../icons.tsx';
import { useView } from '../seat-context.ts';
import { KindUse } from './meanings.tsx';

export function HowToPlay(): ReactNode {
  const { grounds, buildings } = useView().legend;
  const pieces = Object.entries(buildings);
  return (
    <Help icon>
      {pieces.length > 0 && (
        <>
          <h3>Pieces</h3>
          <Steps
            steps={pieces.map(([id, kind]) => ({
              icon: <PieceIcon piece={id} />,
              title: capitalised(kind.name),
              text: <KindUse kind={kind} />,
            }))}
          />
        </>
      )}
      <h3>Terrain</h3>
      <Steps
        steps={Object.entries(grounds).map(([id, kind]) => ({
          icon: <TerrainIcon terrain={id} />,
          title: capitalised(kind.name),
          text: <KindUse kind={kind} />,
        }))}
      />
    </Help>
  );
}
