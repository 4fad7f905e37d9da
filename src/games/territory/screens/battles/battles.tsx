import type { ReactNode } from 'react';
import { BattleList } from '../../../../web/campaign/battles/battle-list.tsx';
import { Challenge } from './challenge.tsx';
import { RollOff } from './roll-off.tsx';

export function Battles(): ReactNode {
  return (
    <>
      <Challenge look="primary" />
      <RollOff />
      <BattleList />
    </>
  );
}
