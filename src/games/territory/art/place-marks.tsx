import type { ReactNode } from 'react';
import { Banner, type Arms } from '../../../art/heraldry.tsx';
import { Lettering } from '../../../art/lettering.tsx';
import { PieceArt } from '../../shared/art/piece-art.tsx';
import type { Tile } from '../../shared/rules/tiles.ts';
import { buildingIn, type Kinds } from '../../shared/vocabulary/tiles.ts';

interface Props {
  readonly tile: Tile;
  readonly arms: Arms | undefined;
  readonly kinds: Kinds;
  /** How far below the place's centre its name stands. */
  readonly nameAt: number;
}

/** A place's banner, building and name, round the origin. */
export function PlaceMarks({ tile: { piece, name }, arms, kinds, nameAt }: Props): ReactNode {
  return (
    <>
      {arms && (
        <g transform="translate(-26 -14)">
          <Banner arms={arms} />
        </g>
      )}
      {piece !== null && (
        <g transform="translate(27 -16)">
          <PieceArt icon={buildingIn(kinds, piece).icon} />
        </g>
      )}
      <g className="small-print">
        <Lettering y={nameAt} size={Math.max(10, Math.min(19, 210 / name.length))}>
          {name}
        </Lettering>
      </g>
    </>
  );
}
