import { useId, type ReactNode } from 'react';
import type { Frame } from './frame.ts';

export const SPACE = '#070a16';

/** A number from 0 to 1 that looks random, and is the same in every drawing. */
function speckle(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

const STARS = [
  { count: 520, size: 1.5, colour: '#8f9bc9' },
  { count: 170, size: 2.3, colour: '#cfd9ff' },
  { count: 40, size: 3.4, colour: '#fff1d6' },
];

const NEBULAE = [
  { x: 0.08, y: 0.14, colour: '#5b2fa8' },
  { x: 0.95, y: 0.85, colour: '#12688f' },
  { x: 0.98, y: 0.05, colour: '#7d2358' },
];

/** Stars and nebulae. They run on past the frame, to fill a box of another shape. */
export function StarField({ frame: { x, y, width, height } }: { readonly frame: Frame }): ReactNode {
  const id = useId();
  return (
    <>
      <rect x={x} y={y} width={width} height={height} fill={SPACE} />
      {NEBULAE.map((cloud, index) => (
        <g key={index}>
          <radialGradient id={`${id}${index}`}>
            <stop offset={0} stopColor={cloud.colour} stopOpacity={0.42} />
            <stop offset={0.5} stopColor={cloud.colour} stopOpacity={0.15} />
            <stop offset={1} stopColor={cloud.colour} stopOpacity={0} />
          </radialGradient>
          <circle
            cx={x + cloud.x * width}
            cy={y + cloud.y * height}
            r={width * 0.55}
            fill={`url(#${id}${index})`}
          />
        </g>
      ))}
      {STARS.map(({ count, size, colour }) => (
        <path
          key={size}
          d={Array.from({ length: count }, (_, star) => {
            const [across, down] = [speckle(star, size) * 2.2 - 0.6, speckle(star, -size) * 1.6 - 0.3];
            return `M${(x + across * width).toFixed()} ${(y + down * height).toFixed()}h0.1`;
          }).join('')}
          stroke={colour}
          strokeWidth={(size * width) / 1000}
          strokeLinecap="round"
          opacity={0.8}
        />
      ))}
    </>
  );
}

/** Tongues of flame round a disc of radius 100. */
function corona(tongues: number, reach: number): string {
  const at = (turn: number, radius: number): string => {
    const angle = (2 * Math.PI * turn) / tongues;
    return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
  };
  const flames = Array.from({ length: tongues }, (_, tongue) => {
    const tip = at(tongue + 0.5, 106 + reach * speckle(tongue, tongues));
    return `Q${at(tongue + 0.4, 102)} ${tip}Q${at(tongue + 0.6, 102)} ${at(tongue + 1, 100)}`;
  });
  return `M${at(0, 100)}${flames.join('')}z`;
}

/** The sun, centred on the origin. */
export function Sun({ radius }: { readonly radius: number }): ReactNode {
  const id = useId();
  return (
    <g transform={`scale(${radius / 100})`}>
      <radialGradient id={`${id}glow`}>
        <stop offset={0.22} stopColor="#ffb03a" stopOpacity={0.85} />
        <stop offset={0.33} stopColor="#f2651d" stopOpacity={0.36} />
        <stop offset={0.55} stopColor="#b8322a" stopOpacity={0.12} />
        <stop offset={1} stopColor="#b8322a" stopOpacity={0} />
      </radialGradient>
      <radialGradient id={`${id}flame`}>
        <stop offset={0.6} stopColor="#ffd66b" stopOpacity={0.9} />
        <stop offset={1} stopColor="#ff7a1f" stopOpacity={0.05} />
      </radialGradient>
      <radialGradient id={`${id}disc`}>
        <stop offset={0} stopColor="#fffef5" />
        <stop offset={0.5} stopColor="#fff3b8" />
        <stop offset={0.86} stopColor="#ffd257" />
        <stop offset={1} stopColor="#ffa52e" />
      </radialGradient>
      <circle r={420} fill={`url(#${id}glow)`} />
      <path d={corona(19, 62)} fill={`url(#${id}flame)`} opacity={0.55} />
      <path d={corona(43, 26)} fill={`url(#${id}flame)`} />
      <circle r={100} fill={`url(#${id}disc)`} />
    </g>
  );
}
