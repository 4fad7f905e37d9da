import { useId, type ReactNode } from 'react';
import type { Ecosystem } from '../vocabulary/ecosystems.ts';

export const PLANET_RADIUS = 32;

interface Climate {
  readonly ground: string;
  /** The colour of its air, by which its orbit is known too. */
  readonly air: string;
  readonly surface: ReactNode;
  /** What shines on the night side as well. */
  readonly lights?: ReactNode;
}

const LAVA =
  'M-32-7l11 3 7-9 10 5 8-10 10 2 7-9M-21-4l3 12 11 3 3-19M-7 11l6 9-4 12M-1 20l12-8 12 5 7-3M11 12l-2-13 12-4 11 4M9-1L-4-8M-18 8l-8 9M4-18l-5-13';
const CITIES = [
  [-12, -10, 8],
  [14, 3, 10],
  [-7, 19, 5.5],
] as const;

export const CLIMATES: Readonly<Record<Ecosystem, Climate>> = {
  temperate: {
    ground: '#2777c9',
    air: '#8fd0ff',
    surface: (
      <>
        <path
          d="M-27-17q9-10 19-7t4 9-1 9-6 8-1 12-8 1-2-13-7-7 2-12zM8-16q9-7 17 0t8 15-9 6-4 11-9 5-2-13-4-10 3-14zM-5 24q6-4 11 1t-3 7-8-8z"
          fill="#62ad52"
          stroke="#58b5d9"
          strokeWidth={1.4}
        />
        <path d="M-21-14q7-5 10 0t-3 8-7-8zM13-8q8-3 11 3t-5 6-6-9z" fill="#c4bb72" />
        <path
          d="M-15-27q14-4 27 0M-5-8q10-5 19-3M-30 10q11 5 22 2M3 17q11 2 22-4M-18 17q6 2 11 1"
          fill="none"
          stroke="#fff"
          strokeWidth={3}
          opacity={0.8}
        />
      </>
    ),
  },
  night: {
    ground: '#35306e',
    air: '#a495ff',
    surface: (
      <>
        <path d="M-32-10q18-12 32-3t32-6v12Q16 3 0-4t-32 6zM-32 15q20-6 34 1t30-3v20h-64z" fill="#221e4d" />
        <g fill="#1b183d" stroke="#5d55a8">
          <circle cx={-12} cy={7} r={5.5} />
          <circle cx={13} cy={9} r={3.4} />
          <circle cx={3} cy={21} r={2.6} />
          <circle cx={19} cy={-9} r={2.4} />
        </g>
      </>
    ),
    lights: (
      <g fill="none">
        <path d="M-20-20q8 7 19 3t21-3" stroke="#5dffd0" strokeWidth={6} opacity={0.22} />
        <path d="M-20-19q8 7 19 3t21-3" stroke="#8dffe0" strokeWidth={1.3} opacity={0.85} />
      </g>
    ),
  },
  hive: {
    ground: '#7a7f8c',
    air: '#e6d9a8',
    surface: (
      <>
        <path d="M-32-20h24v-12h16v18h24v9H4v14h-19V0h-17zM-24 14h14v18h-14zM6 18h26v14H6z" fill="#555a68" />
        <path
          d="M-32 0h64M-30-14q30 6 60 0M-30 14q30 6 60 0M0-32v64M-6-32q-26 32 0 64M6-32q26 32 0 64"
          fill="none"
          stroke="#363a46"
          strokeWidth={0.9}
        />
      </>
    ),
    lights: (
      <g fill="none" stroke="#ffd980">
        <path d="M-12-10L14 3-7 19zM14 3l7-22M-12-10l-17 9M-12-10l9-19" strokeWidth={0.8} opacity={0.8} />
        {CITIES.map(([cx, cy, r]) => (
          <g key={cx}>
            <circle cx={cx} cy={cy} r={r} strokeWidth={1.6} strokeDasharray="0.5 2.6" />
            <circle cx={cx} cy={cy} r={r / 2} strokeWidth={1} />
            <circle cx={cx} cy={cy} r={1.2} fill="#fff6d8" />
          </g>
        ))}
      </g>
    ),
  },
  volcanic: {
    ground: '#52302b',
    air: '#ff7a45',
    surface: (
      <path
        d="M-21-4l7-9 10 5-3 19-11-3zM11 12L9-1l12-4 11 4-2 15-7 3zM4-18l-5-13 22 6-7 9z"
        fill="#2f1b1b"
      />
    ),
    lights: (
      <g fill="none">
        <path d={LAVA} stroke="#ff4517" strokeWidth={4.5} opacity={0.45} />
        <path d={LAVA} stroke="#ffa733" strokeWidth={1.4} />
        <circle cx={-4} cy={-8} r={3} fill="#ffe9a0" stroke="#ff6a1f" strokeWidth={1.6} />
        <circle cx={11} cy={12} r={2.2} fill="#ffe9a0" stroke="#ff6a1f" strokeWidth={1.4} />
      </g>
    ),
  },
  ice: {
    ground: '#c4e6f5',
    air: '#dff6ff',
    surface: (
      <>
        <path d="M-32-3l13-4 9 6 12-5 8 7-5 9-14-1-9 6-14-4zM15-8l9-3 8 5v12l-11-2z" fill="#7fbde0" />
        <path
          d="M-32-32h64v13l-13 3-9-4-11 6-10-5-10 4-11-3zM-32 32h64V20l-14-3-10 5-12-4-11 5-17-3z"
          fill="#fff"
        />
        <path
          d="M-25-12l9 13-3 12M-16 1l15 3 9-15M-1 4l10 11 14-3M9 15l-2 8"
          fill="none"
          stroke="#4a8fbf"
          strokeWidth={0.9}
        />
      </>
    ),
  },
  jungle: {
    ground: '#2f8f3f',
    air: '#9df08a',
    surface: (
      <>
        <path d="M-22-14h5M2-24h9M17-3h8M-12 14h7M12 22h3M-27 6h1" stroke="#1a6130" strokeWidth={15} />
        <path d="M-10-22h3M-8-2h6M19-16h1M8 9h4M-21 20h2M-24-5h1M25 12h1" stroke="#62bf4a" strokeWidth={8} />
        <path
          d="M-32-2q10 10 19 7T3-8t17-1 12-3M-3-1q7 9 3 18t3 15"
          fill="none"
          stroke="#5fd6cf"
          strokeWidth={1.6}
        />
        <path
          d="M-20-19q9-3 16-1M8 15q9 0 15-4"
          fill="none"
          stroke="#eaffea"
          strokeWidth={2.6}
          opacity={0.55}
        />
      </>
    ),
  },
  desert: {
    ground: '#e0a95c',
    air: '#ffd9a0',
    surface: (
      <g fill="none">
        <path d="M-32-17q16-7 32-1t32-3M-32 9q14 7 32 1t32 2" stroke="#bd7638" strokeWidth={7} />
        <path
          d="M-32-7q18-5 32 1t32-2M-28 20q14 5 28 1t28 0M-18-27q18-2 36 1"
          stroke="#f7d594"
          strokeWidth={3.4}
        />
        <path d="M-26 1l9-2 7 3 8-1" stroke="#8a4a24" strokeWidth={1.5} />
        <ellipse cx={13} cy={5} rx={8} ry={5} fill="#f7d594" stroke="#a85f2c" strokeWidth={1.4} />
        <ellipse cx={13} cy={5} rx={3.4} ry={1.8} fill="#a85f2c" />
      </g>
    ),
  },
};

interface Props {
  readonly ecosystem: Ecosystem;
  /** The direction of the sun, in degrees clockwise from east. */
  readonly sunward?: number;
}

/** A globe, centred on the origin. */
export function PlanetArt({ ecosystem, sunward = -135 }: Props): ReactNode {
  const id = useId();
  const { ground, air, surface, lights } = CLIMATES[ecosystem];
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      <clipPath id={`${id}globe`}>
        <circle r={PLANET_RADIUS} />
      </clipPath>
      <radialGradient id={`${id}air`}>
        <stop offset={0.66} stopColor={air} stopOpacity={0.5} />
        <stop offset={1} stopColor={air} stopOpacity={0} />
      </radialGradient>
      <radialGradient id={`${id}day`} cx={0.8} r={0.85}>
        <stop offset={0} stopColor="#fff3d0" stopOpacity={0.4} />
        <stop offset={0.4} stopColor="#fff3d0" stopOpacity={0} />
        <stop offset={0.5} stopColor="#050714" stopOpacity={0.05} />
        <stop offset={0.9} stopColor="#050714" stopOpacity={0.72} />
      </radialGradient>
      <circle r={PLANET_RADIUS * 1.35} fill={`url(#${id}air)`} />
      <circle r={PLANET_RADIUS} fill={ground} />
      <g clipPath={`url(#${id}globe)`}>
        <g transform="rotate(-16)">{surface}</g>
        <circle r={PLANET_RADIUS + 0.5} fill={`url(#${id}day)`} transform={`rotate(${sunward})`} />
        <g transform="rotate(-16)">{lights}</g>
      </g>
    </g>
  );
}
