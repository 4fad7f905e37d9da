import type { ReactNode } from 'react';
import { Ranking, StandingCard } from '../../../web/campaign/standings.tsx';
import { Hint } from '../../../web/ui/clause.tsx';
import { useView } from './seat-context.ts';

export function Standings(): ReactNode {
  const { players, toWin } = useView();
  return (
    <>
      <Hint advice={[`To win, hold ${toWin} strongholds.`, 'R6']} />
      <Ranking
        rows={players}

        card={(player) => (
          <StandingCard
            holder={player}
            about={player.army}
            score={[player.held, 'stronghold']}
            share={[player.held, toWin]}
          />
        )}
      />
    </>
  );
}
