import type { ReactNode } from 'react';
import type { Tile } from '../../rules/planetary-empires/tiles.ts';
import type { SolarView } from '../../rules/solar-empires/index.ts';
import { moveTo, type Frame } from '../frame.ts';
import { Arrow } from '../grid-marks.tsx';
import { armsBySeat } from '../heraldry.tsx';
import { layOut } from '../hex-layout.ts';
import { Lettering } from '../lettering.tsx';
import { SPACE } from '../space-art.tsx';
import { berthsOf, SYSTEM_LAYOUT } from '../system-layout.ts';
import { SystemMap } from '../system-map.tsx';
import { TileMap } from '../tile-map.tsx';
import { changedTiles, Highlight, TileChanges } from './change-marks.tsx';
import { painter, type Shape } from './painter.ts';

const { frame: SYSTEM, centreOf } = SYSTEM_LAYOUT;
const HALO = 'M-56 0a56 56 0 1 0 112 0a56 56 0 1 0-112 0';
const NAME_HEIGHT = 44;

/** Room for this many surfaces, beside the system or under it, and the frame round it all. */
function makeRoom(count: number, shape: Shape): { frame: Frame; cellOf: (index: number) => Frame } {
  const wide = shape === 'wide';
  const along = Math.max(3, Math.ceil(Math.sqrt(count * 1.5)));
  const size = (wide ? SYSTEM.height : SYSTEM.width) / along;
  const depth = Math.ceil(count / along) * size;
  const across = wide ? Math.ceil(count / along) : along;
  const corner = wide
    ? { x: SYSTEM.x + SYSTEM.width, y: SYSTEM.y }
    : { x: SYSTEM.x, y: SYSTEM.y + SYSTEM.height };
  return {
    frame: { ...SYSTEM, ...(wide ? { width: SYSTEM.width + depth } : { height: SYSTEM.height + depth }) },
    cellOf: (index) => ({
      x: corner.x + (index % across) * size,
      y: corner.y + Math.floor(index / across) * size,
      width: size,
      height: size,
    }),
  };
}

export const paintSystem = painter<SolarView>((view, before, shape = 'wide') => {
  const [turn] = view.almanac;
  const armsOf = armsBySeat(view.players);
  const { frame, cellOf } = makeRoom(view.position.planets.length, shape);
  return {
    frame,
    armsOf,
    key: 'Arrows show where fleets came from. Outlined planets and tiles have changed hands.',
    drawing: (
      <g aria-hidden>
        <rect {...frame} fill={SPACE} />
        {turn && (
          <SystemMap board={view} turn={turn}>
            {before && (
              <>
                <Conquests view={view} before={before} />
                <Voyages view={view} before={before} />
              </>
            )}
          </SystemMap>
        )}
        {view.position.planets.map(({ id, name, tiles }, index) => {
          const [layout, cell] = [layOut(tiles), cellOf(index)];
          const { width, height } = layout.frame;
          const room = cell.height - NAME_HEIGHT;
          const scale = Math.min(1, cell.width / width, room / height);
          const middle = { x: cell.x + cell.width / 2, y: cell.y + NAME_HEIGHT + room / 2 };
          return (
            <g key={id}>
              <Lettering x={middle.x} y={middle.y - (height * scale) / 2 - 4} size={30}>
                {name.length > 18 ? `${name.slice(0, 17)}…` : name}
              </Lettering>
              <g transform={`${moveTo(middle)} scale(${scale}) translate(${-width / 2})`}>
                <TileMap tiles={tiles} layout={layout} armsOf={armsOf} />
                <TileChanges
                  tiles={tiles}
                  before={before && tilesOf(before, id)}
                  layout={layout}
                  armsOf={armsOf}
                />
              </g>
            </g>
          );
        })}
      </g>
    ),
  };
});

interface Props {
  readonly view: SolarView;
  readonly before: SolarView;
}

function tilesOf({ position }: SolarView, planet: string): readonly Tile[] {
  return position.planets.find(({ id }) => id === planet)?.tiles ?? [];
}

function Conquests({ view, before }: Props): ReactNode {
  return Object.entries(view.planets)
    .filter(([id]) => changedTiles(tilesOf(view, id), tilesOf(before, id)).length > 0)
    .map(([id, { at }]) => (
      <g key={id} transform={moveTo(centreOf(at))}>
        <Highlight outline={HALO} />
      </g>
    ));
}

function Voyages({ view, before }: Props): ReactNode {
  const armsOf = armsBySeat(view.players);
  return berthsOf(view).map(({ player, at, x, y }) => {
    const from = before.position.fleets[player]?.at;
    return (
      from &&
      from !== at && (
        <Arrow key={player} points={[centreOf(from), { x, y }]} colour={armsOf(player).colour} short={30} />
      )
    );
  });
}
