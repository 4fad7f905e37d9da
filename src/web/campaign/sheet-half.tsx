import type { ReactNode } from 'react';
import { figure } from '../../engine/words.ts';
import { AttachedList } from '../army-lists/attached-list.tsx';
import { playerName, useTable } from './table.ts';
import { Who } from './who.tsx';

interface Props {
  readonly battle: string;
  readonly player: string;
  readonly points: number;
  readonly children: ReactNode;
}

/** One player's half of a battle sheet: the points in large figures, under them why, and then the list. */
export function SheetHalf({ battle, player, points, children }: Props): ReactNode {
  return (
    <section className="card half" aria-label={playerName(useTable().view, player)}>
      <header>
        <h3>
          <Who id={player} />
        </h3>
        <p className="points">
          {figure(points)} <small>points</small>
        </p>
      </header>
      {children}
      <AttachedList battle={battle} player={player} />
    </section>
  );
}
