import type { ReactNode } from 'react';
import { figure } from '../../engine/words.ts';
import { playerName, useTable } from './table.ts';
import { Who } from './who.tsx';

interface Props {
  readonly player: string;
  readonly points: number;
  readonly children: ReactNode;
}

/** One player's half of a battle sheet: the points in large figures, and under them why. */
export function SheetHalf({ player, points, children }: Props): ReactNode {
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
    </section>
  );
}
