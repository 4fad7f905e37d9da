import type { ReactNode } from 'react';
import { capitalised } from '../../engine/words.ts';
import { SIDE_ARMS } from '../../maps/counters.tsx';
import { SIDE_NAMES, type Side } from '../../rules/gibraltar/words.ts';
import { BannerIcon } from '../campaign/who.tsx';

export function SideName({ side }: { readonly side: Side }): ReactNode {
  return (
    <span className="who">
      <BannerIcon arms={SIDE_ARMS[side]} />
      {capitalised(SIDE_NAMES[side].replace('the ', ''))}
    </span>
  );
}

/** For the shared cards and forms, which otherwise name players. */
export function bySide(side: string): ReactNode {
  return <SideName side={side as Side} />;
}
