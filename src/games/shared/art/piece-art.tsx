import type { ReactNode } from 'react';
import { INK, PAPER } from '../../../art/frame.ts';
import type { Icon } from '../vocabulary/tiles.ts';

const GLYPHS: Readonly<Record<Icon, readonly [path: string, colour: string]>> = {
  'power-station': ['M-8 8q3.5-7 2.5-16h11Q4.5 1 8 8zM1.5-5L-3 1h2.5l-1 5L3-.5H.5z', '#ffd75e'],
  'command-bastion': ['M-7.5-8h3.5v3h2.3v-3h3.4v3H4v-3h3.5v6L5.5 0v8H2V4q-2-3-4 0v4h-3.5V0l-2-2z', PAPER],
  'shield-generator': ['M-9.5 4a9.5 11 0 0119 0H7A7 8.5 0 00-7 4zM0-2.5L3 4h-6zM-8 5.5H8V8H-8z', '#7fdcff'],
  manufactorum: ['M-8.5 7V-2l5 3v-3l5 3V-8.5h3V1H6v-6.5h2.5V7z', '#ff9d66'],
  tower: ['M-5-9h2.5v2h1.3v-2h2.4v2h1.3v-2H5v5L3.3-2.5 4.6 8H1.4V4h-2.8v4h-3.2l1.3-10.5L-5-4z', '#d8e08a'],
  shrine: [
    'M0-9.5l2 4.5h-4zM-7.5-1L0-5l7.5 4zM-6 0h2.3v5.5H-6zM-1.2 0h2.4v5.5h-2.4zM3.7 0H6v5.5H3.7zM-8 6.3H8v2H-8z',
    '#e6b8ff',
  ],
  mine: ['M-8.5-2Q-3-10 6-7.5-2-7-8.5-2zM-1.6-5.5l2.2-.9L6 7.2l-2.2.9z', '#c9d2dc'],
  depot: ['M-8 1h7v7h-7zM1 1h7v7H1zM-3.5-7.5h7v7h-7z', '#e0b878'],
  hospital: ['M-2.6-8h5.2v5.4H8v5.2H2.6V8h-5.2V2.6H-8v-5.2h5.4z', '#8ff0a4'],
  relay: ['M-7-6A9.5 9.5 0 005 4zM-1 4.5h2.4L4 8.5h-7.6zM0-2l5-5.5L6.5-6 1.3-.7z', '#9fb8ff'],
};

/** A piece as a round badge, 28 across, centred on the origin. */
export function PieceArt({ icon }: { readonly icon: Icon }): ReactNode {
  const [path, colour] = GLYPHS[icon];
  return (
    <>
      <circle r={13} fill={INK} stroke={colour} strokeWidth={1.4} />
      <path d={path} fill={colour} fillRule="evenodd" />
    </>
  );
}
