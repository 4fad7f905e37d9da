import type { ReactNode } from 'react';
import { moveTo, PAPER, type Frame } from '../../../art/frame.ts';
import { Lettering } from '../../../art/lettering.tsx';
import { HEX_RADIUS, surroundings, type Layout, type Place } from '../../shared/art/hex-layout.ts';

/** How far each band of shallows reaches from the middle of a tile on the coast. */
const SHALLOWS = [HEX_RADIUS + 44, HEX_RADIUS + 25, HEX_RADIUS + 10];

interface Props {
  readonly tiles: readonly Place[];
  readonly layout: Layout;
}

/** Bands of shallow water round the land: three paths for any map, and clear enough to lie on any ground. */
export function Shallows({ tiles, layout }: Props): ReactNode {
  const aroundOf = surroundings(tiles);
  const coast = tiles
    .filter((tile) => aroundOf(tile).includes(undefined))
    .map((tile) => layout.centreOf(tile));
  const discs = (radius: number): string =>
    coast
      .map(
        ({ x, y }) =>
          `M${Math.round(x - radius)} ${Math.round(y + 3)}a1 1 0 00${2 * radius} 0a1 1 0 00${-2 * radius} 0`,
      )
      .join('');
  return (
    <g className="tiles" aria-hidden fill="#3f9fc9" fillOpacity={0.17}>
      {SHALLOWS.map((radius) => (
        <path key={radius} d={discs(radius)} />
      ))}
    </g>
  );
}

const [DEEP, BRASS] = ['#11293d', '#c9a24a'];
const GRATICULE = 3 * HEX_RADIUS;
const INSET = 12;

/** The open sea as a chart shows it: ruled, bordered, and with a compass rose in a corner. */
export function OpenSea({ frame }: { readonly frame: Frame }): ReactNode {
  const [x, y] = [frame.x + INSET, frame.y + INSET];
  const [width, height] = [frame.width - 2 * INSET, frame.height - 2 * INSET];
  const steps = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / GRATICULE) - 1 }, (_, step) => (step + 1) * GRATICULE);
  const ruling = [
    ...steps(width).map((step) => `M${x + step} ${y}v${height}`),
    ...steps(height).map((step) => `M${x} ${y + step}h${width}`),
  ];
  return (
    <>
      <rect {...frame} fill={DEEP} />
      <path d={ruling.join('')} stroke={PAPER} strokeOpacity={0.08} />
      <g fill="none" stroke={BRASS}>
        <rect {...{ x, y, width, height }} />
        <rect
          x={x - 3}
          y={y - 3}
          width={width + 6}
          height={height + 6}
          strokeWidth={4}
          strokeDasharray="25"
        />
        <rect x={x - 6} y={y - 6} width={width + 12} height={height + 12} />
      </g>
      <g transform={moveTo({ x: x + 38, y: y + 52 })}>
        <circle r={17} fill="none" stroke={BRASS} />
        <path d="M0-28l5 23 23 5-23 5-5 23-5-23-23-5 23-5z" fill={BRASS} />
        <path d="M0-28V0l5-5zM28 0H0l5 5zM0 28V0l-5 5zM-28 0H0l-5-5z" fill={PAPER} />
        <Lettering y={-32} size={14}>
          N
        </Lettering>
      </g>
    </>
  );
}
