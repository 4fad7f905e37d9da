import type { ReactNode } from 'react';
import { letterOf, numberOf, squaresOf } from '../geometry/square.ts';
import type { Land, River } from '../rules/gibraltar/land.ts';
import { SIDES, type Terrain } from '../rules/gibraltar/words.ts';
import { SIDE_ARMS } from './counters.tsx';
import { INK, moveTo, PAPER } from './frame.ts';
import { GridMarks } from './grid-marks.tsx';
import { GROUND, SEA, SquareArt } from './square-art.tsx';
import { SQUARE, type SquareLayout } from './square-layout.ts';

const HALF = SQUARE / 2;

/** The edge between two squares, with a gentle bend in it. */
function bed([a, b]: River, { centreOf }: SquareLayout): string {
  const [from, to] = [centreOf(a), centreOf(b)];
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  return from.x === to.x ? `M${x - HALF} ${y}q15-7 30 0t30 0` : `M${x} ${y - HALF}q7 15 0 30t0 30`;
}

/** The land bridge without its counters: sea, coast, terrain, rivers and depots. */
export function LandMap({ land, layout }: { readonly land: Land; readonly layout: SquareLayout }): ReactNode {
  const { frame, grid, centreOf } = layout;
  const terrainAt = (square: string): Terrain => land.terrain[square] ?? 'open';
  const squares = squaresOf(grid).map((square) => ({
    square,
    terrain: terrainAt(square),
    ...centreOf(square),
  }));
  const dry = squares.filter(({ terrain }) => terrain !== 'sea');
  const blocks = (some: typeof dry, inset: number): string =>
    some
      .map(
        ({ x, y }) =>
          `M${x - HALF + inset} ${y - HALF + inset}h${SQUARE - 2 * inset}v${SQUARE - 2 * inset}h${2 * inset - SQUARE}z`,
      )
      .join('');
  const rivers = land.rivers
    .filter((river) => river.some((square) => terrainAt(square) !== 'sea'))
    .map((river) => bed(river, layout))
    .join('');
  return (
    <g aria-hidden strokeLinejoin="round">
      <rect x={frame.x} y={frame.y} width={frame.width} height={frame.height} rx={10} fill={SEA} />
      <path d={blocks(dry, 8)} stroke="#2c6385" strokeWidth={40} />
      <path d={blocks(dry, 6)} stroke="#cbbf8e" strokeWidth={23} />
      <path d={blocks(dry, 3)} fill={GROUND.open} stroke={GROUND.open} strokeWidth={9} />
      {(['suburb', 'city', 'mountain'] as const).map((terrain) => (
        <path
          key={terrain}
          d={blocks(
            dry.filter((one) => one.terrain === terrain),
            8,
          )}
          fill={GROUND[terrain]}
          stroke={GROUND[terrain]}
          strokeWidth={13}
        />
      ))}
      <GridMarks layout={layout} colour={PAPER} />
      <g fill="none" strokeLinecap="round">
        <path d={rivers} stroke="#b9b083" strokeWidth={11} />
        <path d={rivers} stroke="#3f84b3" strokeWidth={7} />
      </g>
      {squares.map(({ square, terrain, x, y }) => (
        <g key={square} transform={moveTo({ x, y })}>
          <SquareArt
            terrain={terrain}
            variety={
              letterOf(square) * 7 + numberOf(square) * 3 + ((letterOf(square) * numberOf(square)) % 4)
            }
          />
        </g>
      ))}
      {SIDES.map((side) => {
        const depot = land.depots[side];
        return (
          depot && (
            <g key={side} transform={moveTo(centreOf(depot))}>
              <rect
                x={-28}
                y={-28}
                width={56}
                height={56}
                rx={7}
                fill="none"
                stroke={SIDE_ARMS[side].colour}
                strokeWidth={4}
              />
              <path d="M-24-10v-26" stroke={INK} strokeWidth={2.5} />
              <path d="M-24-38l22 7-22 8z" fill={SIDE_ARMS[side].colour} stroke={INK} strokeWidth={1.5} />
            </g>
          )
        );
      })}
    </g>
  );
}
