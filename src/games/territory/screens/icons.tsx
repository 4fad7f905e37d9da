import type { ReactNode } from 'react';
import { PieceArt } from '../../shared/art/piece-art.tsx';
import { TerrainArt } from '../../shared/art/terrain-art.tsx';
import { buildingIn, groundIn, type Icon, type Scene } from '../../shared/vocabulary/tiles.ts';
import { Globe } from '../art/planet-map.tsx';
import { isInSpace } from '../vocabulary/pack-terms.ts';
import { useView } from './seat-context.ts';

export function SceneIcon({
  art,
  planet = false,
}: {
  readonly art: Scene;
  readonly planet?: boolean;
}): ReactNode {
  return (
    <svg className="art" viewBox="-50 -50 100 107" aria-hidden>
      {planet ? <Globe art={art} /> : <TerrainArt terrain={art} />}
    </svg>
  );
}

export function BadgeIcon({ icon }: { readonly icon: Icon }): ReactNode {
  return (
    <svg className="art" viewBox="-14 -14 28 28" aria-hidden>
      <PieceArt icon={icon} />
    </svg>
  );
}

export function TerrainIcon({ terrain }: { readonly terrain: string }): ReactNode {
  const { legend } = useView();
  return <SceneIcon art={groundIn(legend, terrain).art} planet={isInSpace(legend.shape)} />;
}

export function PieceIcon({ piece }: { readonly piece: string }): ReactNode {
  return <BadgeIcon icon={buildingIn(useView().legend, piece).icon} />;
}
