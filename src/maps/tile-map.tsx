import type { ReactNode } from 'react';
import { hexKey, hexNeighbours } from '../geometry/hex.ts';
import type { Tile } from '../rules/planetary-empires/tiles.ts';
import { mapName } from '../rules/planetary-empires/words.ts';
import { moveTo } from './frame.ts';
import { Banner, type Arms, type ArmsOf } from './heraldry.tsx';
import { HEX_RADIUS, hexCorner, hexPath, type Layout } from './hex-layout.ts';
import { Lettering } from './lettering.tsx';
import { PieceArt } from './piece-art.tsx';
import { TerrainArt } from './terrain-art.tsx';

interface Props {
  readonly tiles: readonly Tile[];
  readonly layout: Layout;
  readonly armsOf: ArmsOf;
}

const BORDER_WIDTH = 5.5;
const BORDER_RADIUS = HEX_RADIUS - BORDER_WIDTH * 0.72;
const WHOLE = hexPath(HEX_RADIUS - 1.2);

/** Hex tiles with their terrain, pieces and banners, and a border round each empire. */
export function TileMap({ tiles, layout, armsOf }: Props): ReactNode {
  const owners = new Map(tiles.map(({ map, at, owner }) => [`${hexKey(at)} ${map}`, owner]));
  const frontier = ({ map, at, owner }: Tile): boolean[] =>
    hexNeighbours(at).map((next) => owners.get(`${hexKey(next)} ${map}`) !== owner);
  // From the top row down, so that each slab hides the side of the one behind it.
  const rows = tiles.toSorted((a, b) => a.at[1] - b.at[1]);
  return (
    <g aria-hidden>
      {rows.map((tile) => (
        <g key={tile.id} transform={moveTo(layout.centreOf(tile))}>
          <TerrainArt terrain={tile.terrain} />
          {tile.owner !== null && <Holding arms={armsOf(tile.owner)} frontier={frontier(tile)} />}
          {tile.piece && (
            <g transform="translate(22 -16)">
              <PieceArt piece={tile.piece} />
            </g>
          )}
          <Lettering y={31} size={12.5}>
            {tile.name.length > 12 ? `${tile.name.slice(0, 11)}…` : tile.name}
          </Lettering>
        </g>
      ))}
      {layout.captions.map(({ map, x, y }) => (
        <Lettering key={map} x={x} y={y} size={30}>
          {mapName(map)}
        </Lettering>
      ))}
    </g>
  );
}

/** An owner's colour on a tile. `frontier` says, for each direction, whether the empire ends there. */
function Holding({
  arms,
  frontier,
}: {
  readonly arms: Arms;
  readonly frontier: readonly boolean[];
}): ReactNode {
  // Where the border goes on into the next tile, it runs to the tile's very edge to meet it.
  const end = (corner: number, towards: number, neighbour: number): string =>
    frontier.at(neighbour % 6)
      ? hexCorner(corner, BORDER_RADIUS)
      : hexCorner(corner + towards * 0.085, HEX_RADIUS - 1.7);
  const border = frontier.map((ends, side) =>
    ends ? `M${end(side, -1, side - 1)}L${end(side + 1, 1, side + 1)}` : '',
  );
  return (
    <>
      <path d={WHOLE} fill={arms.colour} opacity={0.13} />
      <path d={border.join('')} stroke={arms.colour} strokeWidth={BORDER_WIDTH} strokeLinecap="round" />
      <g transform="translate(-23 -14) scale(0.95)">
        <Banner arms={arms} />
      </g>
    </>
  );
}
