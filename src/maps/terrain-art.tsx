import type { ReactNode } from 'react';
import type { Terrain } from '../rules/planetary-empires/words.ts';
import { HEX_RADIUS, hexCorner, hexPath } from './hex-layout.ts';

const FACE = HEX_RADIUS - 1.2;
const TOP = hexPath(FACE);
const LIT_EDGE = `M${[1, 2, 3].map((corner) => hexCorner(corner, FACE - 1)).join('L')}`;

const GROUND: Readonly<Record<Terrain, readonly [top: string, side: string]>> = {
  plain: ['#7d8f5a', '#48552f'],
  'defence-lines': ['#a08f66', '#5f5236'],
  ruins: ['#85868a', '#4a4b50'],
  river: ['#6b8a62', '#3b5236'],
  mountain: ['#8a7b6c', '#50453a'],
  spaceport: ['#505c6b', '#2b333d'],
  'hive-city': ['#54465e', '#2d2434'],
};

function Tree({ x, y }: { readonly x: number; readonly y: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <ellipse cx={2} cy={1} rx={6} ry={2} fill="#000" fillOpacity={0.2} />
      <path d="M0-14l5.5 14h-11z" fill="#41603a" />
      <path d="M0-14l5.5 14H0z" fill="#2e472b" />
    </g>
  );
}

const FEATURES: Readonly<Record<Terrain, ReactNode>> = {
  plain: (
    <>
      <path d="M-42 6Q-22-10 0 2t42-6v27L0 48l-42-25z" fill="#8b9c63" />
      <path d="M-42 20Q-14 4 8 15t34 0v8L0 48l-42-25z" fill="#98a76c" />
      <path
        d="M-30 14q10-5 20-4M-24 19q10-4 20-2M12 7q9 2 18-2"
        fill="none"
        stroke="#74854f"
        strokeWidth={1.4}
        strokeLinecap="round"
      />
      <Tree x={-2} y={-8} />
      <Tree x={8} y={-2} />
      <Tree x={-11} y={1} />
    </>
  ),
  'defence-lines': (
    <>
      <g fill="none" strokeLinejoin="round">
        <path
          d="M-41 4l12-8 12 8 13-9 13 9 13-8 19 8M-36 20l12-7 13 7 13-8 13 8 12-7 12 5"
          stroke="#c7b88c"
          strokeWidth={8}
        />
        <path
          d="M-41 4l12-8 12 8 13-9 13 9 13-8 19 8M-36 20l12-7 13 7 13-8 13 8 12-7 12 5"
          stroke="#463923"
          strokeWidth={3.6}
        />
      </g>
      <path d="M-11-13l3-10H8l3 10z" fill="#74726b" stroke="#35332e" strokeWidth={1.2} />
      <path d="M-5-19H5v2.5H-5z" fill="#1d1c19" />
      <path
        d="M-9-36l6 6m0-6l-6 6M4-36l6 6m0-6l-6 6"
        stroke="#463923"
        strokeWidth={1.6}
        strokeLinecap="round"
      />
    </>
  ),
  ruins: (
    <>
      <ellipse cy={17} rx={35} ry={7} fill="#6a6b70" />
      <path
        d="M-27 17V-4l5-4 3 5 5-11 5-3 3-9 5 5 2 9 4 3v26zM-22 10V3q2.5-5 5 0v7zM-12 10V0q2.5-6 5 0v10zM-4-3v-6q2-5 4 0v6z"
        fill="#d2cec3"
        fillRule="evenodd"
        stroke="#3a3b40"
        strokeWidth={1.2}
        strokeLinejoin="round"
      />
      <path
        d="M5 17V-9l6 3 1 7 6 2 2 7 5 2v5z"
        fill="#9f9c95"
        stroke="#3a3b40"
        strokeWidth={1.2}
        strokeLinejoin="round"
      />
      <path
        d="M-35 19l4-5 4 5zM26 19l4-6 5 6zM-3 22l3-4 5 4z"
        fill="#bdb9ae"
        stroke="#3a3b40"
        strokeWidth={0.8}
      />
    </>
  ),
  river: (
    <>
      <path d="M-42-8C-22-16-14 4 2-2S26-14 42-8V12C26 4 20 14 4 18S-24 4-42 12z" fill="#b9b083" />
      <path d="M-42-5C-22-13-14 7 2 1S26-11 42-5V9C26 1 20 11 4 15S-24 1-42 9z" fill="#3f84b3" />
      <path
        d="M-34 1q7-3 14 1M-8 8q8 3 16-1M20 0q7-3 14-1"
        fill="none"
        stroke="#b5dcf2"
        strokeWidth={1.5}
        strokeLinecap="round"
      />
      <Tree x={-3} y={-12} />
      <Tree x={6} y={-17} />
    </>
  ),
  mountain: (
    <g stroke="#352d26" strokeWidth={1} strokeLinejoin="round">
      <path d="M-38 19l17-29 18 29z" fill="#a69784" />
      <path d="M-21-10l18 29h-15z" fill="#66594c" stroke="none" />
      <path d="M6 19L23-5l15 24z" fill="#a69784" />
      <path d="M23-5l15 24H25z" fill="#66594c" stroke="none" />
      <path d="M-24 22L0-31l25 53z" fill="#b3a490" />
      <path d="M0-31l25 53H6L1 6l4-9z" fill="#5c5045" stroke="none" />
      <path d="M0-31l9.4 20-5-3-4 6-4-6-5.5 3z" fill="#f4f1ea" />
    </g>
  ),
  spaceport: (
    <>
      <path d="M-42 4h84M0-48v30" stroke="#6d7a8b" strokeWidth={7} />
      <ellipse cy={6} rx={30} ry={17} fill="#2c343f" stroke="#98a5b5" strokeWidth={2} />
      <ellipse cy={6} rx={22} ry={11.5} fill="none" stroke="#f2c14e" strokeWidth={2} strokeDasharray="5 4" />
      <path
        d="M-5-6l-7 14h7zM5-6l7 14H5z"
        fill="#aab4c1"
        stroke="#1b2027"
        strokeWidth={1}
        strokeLinejoin="round"
      />
      <path d="M0-30q7 10 5.5 36h-11Q-7-20 0-30z" fill="#eef1f5" stroke="#1b2027" strokeWidth={1} />
      <circle cy={-14} r={2.2} fill="#3f84b3" />
    </>
  ),
  'hive-city': (
    <>
      <ellipse cy={18} rx={37} ry={8} fill="#382e41" />
      <path
        d="M-33 20V8l5-5V-4l3-6 3 6V2h5v-13l4-4v-7l3-7 3 7v3h2v-9L0-45l5 17v11h3v-5l3-6 3 6v11l4 4V3h4v-6l3-6 3 6V5l5 5v10z"
        fill="#a899b8"
        stroke="#1e1824"
        strokeWidth={1.2}
        strokeLinejoin="round"
      />
      <path d="M0-44l4.5 16v48H0zM11-27l2.5 5v42H11zM25-8l2.5 5v23H25z" fill="#6f6080" />
      <path
        d="M-26 10v6M-19 7v9M-11-14V14M-3-22v38M8-8v22M17 4v12M23 8v8"
        stroke="#ffd977"
        strokeWidth={1.6}
        strokeDasharray="2 3"
      />
    </>
  ),
};

/** A tile as a slab with its terrain on it, centred on the origin. */
export function TerrainArt({ terrain }: { readonly terrain: Terrain }): ReactNode {
  const [top, side] = GROUND[terrain];
  return (
    <>
      <path d={TOP} transform="translate(0 7)" fill={side} />
      <path d={TOP} fill={top} />
      {FEATURES[terrain]}
      <path d={LIT_EDGE} fill="none" stroke="#fff" strokeOpacity={0.22} strokeWidth={1.6} />
    </>
  );
}
