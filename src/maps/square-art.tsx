import type { ReactNode } from 'react';
import type { Terrain } from '../rules/gibraltar/words.ts';

export const SEA = '#1d4562';

export const GROUND: Readonly<Record<Terrain, string>> = {
  open: '#7d8f5a',
  suburb: '#8f9468',
  city: '#7f8184',
  mountain: '#7a7460',
  sea: SEA,
};

function House({ x, y }: { readonly x: number; readonly y: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`} stroke="#3a352c" strokeWidth={0.9} strokeLinejoin="round">
      <path d="M-6 0v-8h12v8z" fill="#e3dcc7" />
      <path d="M-8-8l3-5H5l3 5z" fill="#b0563c" />
    </g>
  );
}

const TREES = 'M-14 6l5-13 5 13zM-5 12l5.5-15L6 12zM6 2l4.5-12L15 2z';

/** Open ground differs a little from square to square, so that the map does not look tiled. */
const OPEN: readonly ReactNode[] = [
  <path
    key="grass"
    d="M-20 12q8-5 16-2M2-10q9-4 17 0"
    fill="none"
    stroke="#6b7c4a"
    strokeWidth={1.6}
    strokeLinecap="round"
  />,
  <path key="trees" d={TREES} fill="#4b6a41" stroke="#38512f" strokeLinejoin="round" />,
  <path
    key="field"
    d="M-20-8l26-9 13 21-26 11zM-16-1l26-9M-12 7l26-10"
    fill="#9aa468"
    stroke="#86925a"
    strokeWidth={1.5}
  />,
  null,
  <path key="hill" d="M-22 10q11-20 22-3 9-13 22 3" fill="#8b9c63" stroke="#6b7c4a" strokeWidth={1.4} />,
];

const FEATURES: Readonly<Record<Exclude<Terrain, 'open'>, ReactNode>> = {
  suburb: (
    <>
      <path d="M-30 3h60M2-30v60" stroke="#b9b494" strokeWidth={4} />
      <House x={-14} y={-4} />
      <House x={16} y={-8} />
      <House x={-12} y={23} />
      <House x={17} y={21} />
    </>
  ),
  city: (
    <g stroke="#26282d" strokeWidth={1} strokeLinejoin="round">
      <path d="M-25 20V-8h9v-9h9V20zM8 20v-34l6-7 6 7v12h6v22z" fill="#a9adb5" />
      <path d="M-10 24v-36l4-4 5-12 5 12 4 4v36z" fill="#d2cec3" />
      <path d="M-27 25V9h13v16zM11 25V6h12v19z" fill="#666b75" />
      <path
        d="M-4-8v28M2-8v28M-20-3v9M14-10V2M17 11v10M-21 13v9"
        stroke="#ffd977"
        strokeWidth={1.8}
        strokeDasharray="2 3"
      />
    </g>
  ),
  mountain: (
    <g stroke="#352d26" strokeWidth={1} strokeLinejoin="round">
      <path d="M4 18L17-10l13 28z" fill="#a69784" />
      <path d="M17-10l13 28H19z" fill="#66594c" stroke="none" />
      <path d="M-29 24L-5-27l24 51z" fill="#b3a490" />
      <path d="M-5-27l24 51H1L-4 8l4-9z" fill="#5c5045" stroke="none" />
      <path d="M-5-27l9 19-5-3-4 6-4-6-5 3z" fill="#f4f1ea" />
    </g>
  ),
  sea: (
    <path
      d="M-20-8q4-4 8 0t8 0M2 12q4-4 8 0t8 0"
      fill="none"
      stroke="#4f87ab"
      strokeWidth={1.5}
      strokeLinecap="round"
    />
  ),
};

/** What stands on a square, centred on the origin. `variety` is any whole number. */
export function SquareArt({
  terrain,
  variety = 1,
}: {
  readonly terrain: Terrain;
  readonly variety?: number;
}): ReactNode {
  return terrain === 'open' ? OPEN[variety % OPEN.length] : FEATURES[terrain];
}
