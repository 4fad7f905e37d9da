import type { ReactNode } from 'react';
import { moveTo } from '../../../art/frame.ts';
import { BattleMark } from '../../shared/art/battle-mark.tsx';
import { HEX_SPOT, layOut, type Layout, type Place } from '../../shared/art/hex-layout.ts';
import { StarField } from '../../shared/art/star-field.tsx';
import { TileMap } from '../../shared/art/tile-map.tsx';
import type { Tile } from '../../shared/rules/tiles.ts';
import type { TerritoryBoard } from '../rules/views/view.ts';
import { armsIn } from './arms.ts';
import { PLANET_SPOT, PlanetMap } from './planet-map.tsx';
import { Shallows } from './sea-art.tsx';

/** A board of either shape. */

/** Planets need room for their names. */
export function layoutOf({ legend }: TerritoryBoard, places: readonly Place[]): Layout {
  const layout = layOut(places);
  const { x, y, width, height } = layout.frame;
  return legend.shape === 'planets'
    ? { ...layout, frame: { x: x - 25, y: y - 15, width: width + 50, height: height + 50 } }
    : layout;
}

export function outlineOf({ legend }: TerritoryBoard): string {
  return legend.shape === 'planets' ? PLANET_SPOT : HEX_SPOT;
}

interface Props {
  readonly board: TerritoryBoard;
  readonly layout: Layout;
  /** In place of the board's own, while those are being edited. */
  readonly tiles?: readonly Tile[];
}

export function BoardArt({ board, layout, tiles = board.position.tiles }: Props): ReactNode {
  const planets = board.legend.shape === 'planets';
  const contested = new Set(
    board.battles.filter(({ status }) => status === 'agreed').map(({ tile }) => tile),
  );
  return (
    <>
      {planets ? <StarField frame={layout.frame} /> : <Shallows tiles={tiles} layout={layout} />}
      {planets ? (
        <PlanetMap board={board} tiles={tiles} layout={layout} />
      ) : (
        <TileMap tiles={tiles} layout={layout} armsOf={armsIn(board)} kinds={board.legend} />
      )}
      <g aria-hidden>
        {tiles
          .filter(({ id }) => contested.has(id))
          .map((tile) => (
            <g key={tile.id} transform={`${moveTo(layout.centreOf(tile))} scale(1.25)`}>
              <BattleMark />
            </g>
          ))}
      </g>
    </>
  );
}
