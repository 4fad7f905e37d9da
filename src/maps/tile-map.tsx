import { dequal } from 'dequal/lite';
import { memo, type ReactNode } from 'react';
import { HEX_DIRECTIONS, hexKey, hexNeighbours } from '../geometry/hex.ts';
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
  const borderOf = ({ map, at, owner }: Tile): string =>
    borderPath(hexNeighbours(at).map((next) => owners.get(`${hexKey(next)} ${map}`) !== owner));
  // From the top row down, so that each slab hides the side of the one behind it.
  const rows = tiles.toSorted((a, b) => a.at[1] - b.at[1]);
  return (
    <g className="tiles" aria-hidden>
      {rows.map((tile) => (
        <TileArt
          key={tile.id}
          place={moveTo(layout.centreOf(tile))}
          name={tile.name}
          terrain={tile.terrain}
          piece={tile.piece}
          arms={tile.owner === null ? null : armsOf(tile.owner)}
          border={borderOf(tile)}
        />
      ))}
      {layout.captions.map(({ map, x, y }) => (
        <Lettering key={map} x={x} y={y} size={30}>
          {mapName(map)}
        </Lettering>
      ))}
    </g>
  );
}

interface TileProps extends Pick<Tile, 'name' | 'terrain' | 'piece'> {
  readonly place: string;
  readonly arms: Arms | null;
  readonly border: string;
}

/** Every view brings new objects for all the tiles, and few of them differ. */
const TileArt = memo(function TileArt({ place, name, terrain, piece, arms, border }: TileProps): ReactNode {
  return (
    <g transform={place}>
      <TerrainArt terrain={terrain} />
      {arms && (
        <>
          <path className="tint" d={WHOLE} fill={arms.colour} fillOpacity={0.13} />
          <path d={border} stroke={arms.colour} strokeWidth={BORDER_WIDTH} strokeLinecap="round" />
          <g transform="translate(-23 -14) scale(0.95)">
            <Banner arms={arms} />
          </g>
        </>
      )}
      {piece && (
        <g transform="translate(22 -16)">
          <PieceArt piece={piece} />
        </g>
      )}
      <g className="small-print">
        <Lettering y={31} size={12.5}>
          {name.length > 12 ? `${name.slice(0, 11)}…` : name}
        </Lettering>
      </g>
    </g>
  );
}, dequal);

/** Each side of a tile as a stretch of border, by whether the border turns at its start, and then at its end. */
const STRETCHES = HEX_DIRECTIONS.map((_, side) => {
  // Where the border goes on into the next tile, it runs to the tile's very edge to meet it.
  const ends = (corner: number, towards: number): string[] => [
    hexCorner(corner + towards * 0.085, HEX_RADIUS - 1.7),
    hexCorner(corner, BORDER_RADIUS),
  ];
  return ends(side, -1).map((from) => ends(side + 1, 1).map((to) => `M${from}L${to}`));
});

/** `frontier` says, for each direction, whether the empire ends there. */
function borderPath(frontier: readonly boolean[]): string {
  const turns = (side: number): number => Number(frontier.at(side % 6));
  return STRETCHES.map((ways, side) => (frontier[side] ? ways[turns(side - 1)]?.[turns(side + 1)] : '')).join(
    '',
  );
}
