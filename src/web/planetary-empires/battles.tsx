import type { ReactNode } from 'react';
import { BattleList } from '../campaign/battle-list.tsx';
import { BattleCard, isOpen } from './battle-card.tsx';
import { Challenge } from './battle-forms.tsx';
import { useView } from './table.ts';

export function Battles(): ReactNode {
  const { battles } = useView();
  return (
    <>
      <Challenge look="primary" />
      <BattleList open={battles.filter(isOpen)} card={(battle) => <BattleCard battle={battle} />} />
    </>
  );
}
