import type { ReactNode } from 'react';
import type { Scene } from '../vocabulary/tiles.ts';

type Spot = readonly [x: number, y: number];

/** Firs, from the back to the front. However many there are, they take two paths. */
export function Woods({ trees }: { readonly trees: readonly Spot[] }): ReactNode {
  const each = (shape: string): string => trees.map(([x, y]) => `M${x} ${y}${shape}`).join('');
  return (
    <>
      <path d={each('m0-14l3.6 7h-1.6l3.6 7h-11.2l3.6-7h-1.6z')} fill="#3f6b38" />
      <path d={each('m0-14l3.6 7h-1.6l3.6 7h-5.6z')} fill="#274726" />
    </>
  );
}

type Peak = readonly [x: number, foot: number, height: number];

/** Peaks, from the back to the front, lit from the west. A high one has snow. */
function Range({ peaks }: { readonly peaks: readonly Peak[] }): ReactNode {
  return peaks.map(([x, foot, height]) => (
    <g key={x} transform={`translate(${x} ${foot}) scale(${height / 50})`} strokeLinejoin="round">
      <path d="M-26 0l11-21 4-2L0-50l9 18 4 2L26 0q-26 6-52 0z" fill="#c4b297" stroke="#3d3228" />
      <path d="M0-50l9 18 4 2L26 0Q16 2.4 7 2.8L1-12l4-10-4-11z" fill="#655444" />
      {height > 35 && <path d="M0-50l8.5 17-4.5-2-3.5 6-3.5-6-4.5 3z" fill="#f8f6f0" />}
    </g>
  ));
}

const HILLS = (
  <g fill="#f4ffb8" fillOpacity={0.14}>
    <path d="M-42 6Q-22-10 0 2t42-6v28L0 48l-42-24z" />
    <path d="M-42 20Q-14 4 8 15t34 0v9L0 48l-42-24z" />
  </g>
);

const WOODED_HILLS = (
  <>
    {HILLS}
    <Woods
      trees={[
        [0, -20],
        [-5, -8],
        [5, -5],
        [-14, 9],
        [-4, 12],
        [14, 12],
        [24, 15],
      ]}
    />
  </>
);

const FARMLAND = (
  <>
    {HILLS}
    <path d="M-34 13L-8 1l17 7-25 13z" fill="#dcc470" />
    <path d="M-11 22L13 9l19 7-19 10z" fill="#6e9048" />
    <path
      d="M-29 15L-4 3M-24 17L0 5M-20 19L4 7M-4 23l22-12M4 24l20-11"
      stroke="#55501f"
      strokeOpacity={0.35}
    />
    <path d="M-6-3v-7h12v7z" fill="#efe6cf" />
    <path d="M-8-10l4-5h8l4 5z" fill="#9c4a30" />
    <Woods
      trees={[
        [1, -23],
        [17, 7],
      ]}
    />
  </>
);

const HEATH = (
  <>
    {HILLS}
    <path d="M-17-2Q-2-30 16-1q-16 5-33-1z" fill="#aec277" />
    <path d="M1-15.5Q8-14 16-1q-6 2-12 2 3-9-3-16.5z" fill="#6f8c48" />
    <Woods
      trees={[
        [-28, 17],
        [-19, 15],
        [20, 17],
      ]}
    />
  </>
);

const TRENCHES = (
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
);

const RAMPART = 'M-36 6l10-7 9 5L0-5l17 9 9-5 10 7-9 5-1 7-14-2L0 22l-12-6-14 2-1-7z';

const REDOUBT = (
  <>
    <path d={RAMPART} fill="#9d8654" stroke="#dbcb9b" strokeWidth={7} strokeLinejoin="round" />
    <path d={RAMPART} fill="none" stroke="#463923" strokeWidth={2.8} strokeLinejoin="round" />
    <path
      d="M-10 10l3-10H7l3 10zM-4 0q4-8 8 0zM1-4l9-8 1.5 1.5L3-2z"
      fill="#7d7b73"
      stroke="#35332e"
      strokeWidth={1.2}
    />
    <path
      d="M-9-33l6 6m0-6l-6 6M3-33l6 6m0-6l-6 6M-3-22l6 6m0-6l-6 6"
      stroke="#463923"
      strokeWidth={1.6}
      strokeLinecap="round"
    />
  </>
);

const BROKEN_HALL = (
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
);

const BROKEN_TOWER = (
  <>
    <ellipse cy={17} rx={35} ry={7} fill="#6a6b70" />
    <g stroke="#3a3b40" strokeWidth={1.2} strokeLinejoin="round" fillRule="evenodd">
      <path
        d="M-30 17V7l4-3 3 4 5-6h12v15zM6 17V-1l7 2 2 5 6-2 3 6 6 3v6zM11 17v-6q2.5-5 5 0v6z"
        fill="#a9a59c"
      />
      <path
        d="M-8 19v-41l3-9 4 6 3-2 2 8 4 3v35zM-2.5-7v-8q2.5-6 5 0v8zM-3 19V8q3-7 6 0v11z"
        fill="#d9d4c7"
      />
      <path d="M-22 21l4-5 4 5zM19 21l4-5 6 5z" fill="#bdb9ae" strokeWidth={0.8} />
    </g>
  </>
);

const LAUNCH_PAD = (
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
);

const SPIRES = (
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
);

const FOREST = (
  <Woods
    trees={[
      [0, -22],
      [-8, -10],
      [7, -9],
      [-2, 2],
      [-28, 12],
      [-17, 9],
      [12, 6],
      [26, 12],
      [-9, 17],
      [3, 18],
      [18, 19],
    ]}
  />
);

const FLOES = (
  <g strokeLinejoin="round">
    <path
      d="M-40 14l17-7 12 6 20-9 14 7 17-3M-11 13l3 9M9 4L5-6"
      fill="none"
      stroke="#7fa6bb"
      strokeWidth={1.4}
    />
    <path
      d="M-14 6l5-22 5 7 5-17 7 20 3-5 5 17zM-33 19l4-11 6 11zM21 19l5-13 5 13z"
      fill="#f6fbff"
      stroke="#56788c"
    />
    <path d="M1-26l7 20 3-5 5 17H3z" fill="#a9cadb" />
  </g>
);

const DUNES = (
  <>
    <path d="M-40 8Q-22-16-4-8T40 2Q10 10-40 8zM-34 22Q-6 2 14 10t24 10z" fill="#ecd092" />
    <path d="M-12-9Q-2-2-8 8 18 8 40 2 12 0-4-8zM6 9q8 5 3 12l29-1Q26 14 14 10z" fill="#b98d48" />
  </>
);

const POOLS = (
  <>
    <path
      d="M-32 10q4-9 18-6t8 10-16 4-10-8zM2 0q6-8 18-3t8 12-15 3S0 6 2 0z"
      fill="#35524f"
      stroke="#8ea377"
      strokeWidth={1.5}
    />
    <path
      d="M-4 2v-16M-7 2l-3-11M-1 2l3-12M8 20V10M11 20l3-8M-34 6l-2-9M-31 4v-9"
      stroke="#c3c98a"
      strokeWidth={1.5}
      strokeLinecap="round"
    />
  </>
);

/** What stands on each terrain, in a few versions. Each keeps to a few paths, as a map may have a thousand tiles. */
export const SCENERY: Readonly<Record<Exclude<Scene, 'river'>, readonly ReactNode[]>> = {
  plain: [WOODED_HILLS, FARMLAND, HEATH],
  'defence-lines': [TRENCHES, REDOUBT],
  ruins: [BROKEN_HALL, BROKEN_TOWER],
  mountain: [
    <Range
      peaks={[
        [-22, 17, 29],
        [23, 17, 26],
        [0, 20, 52],
      ]}
    />,
    <Range
      peaks={[
        [3, 8, 45],
        [-17, 20, 37],
        [19, 20, 27],
      ]}
    />,
  ],
  spaceport: [LAUNCH_PAD],
  'hive-city': [SPIRES],
  forest: [FOREST],
  ice: [FLOES],
  desert: [DUNES],
  marsh: [POOLS],
};
