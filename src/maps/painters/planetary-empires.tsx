import type { PlanetaryView } from '../../rules/planetary-empires/index.ts';
import { armsBySeat } from '../heraldry.tsx';
import { layOut } from '../hex-layout.ts';
import { TileMap } from '../tile-map.tsx';
import { TileChanges } from './change-marks.tsx';
import { painter } from './painter.ts';

const BARE = { x: 0, y: 0, width: 600, height: 400 };

export const paintPlanet = painter<PlanetaryView>(({ players, position: { tiles } }, before) => {
  const [layout, armsOf] = [layOut(tiles), armsBySeat(players)];
  return {
    frame: tiles.length > 0 ? layout.frame : BARE,
    armsOf,
    key: 'Outlined tiles have changed. A fallen banner shows who lost one.',
    drawing: (
      <g aria-hidden>
        <TileMap tiles={tiles} layout={layout} armsOf={armsOf} />
        <TileChanges tiles={tiles} before={before?.position.tiles} layout={layout} armsOf={armsOf} />
      </g>
    ),
  };
});
