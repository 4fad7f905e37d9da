import type { ReactNode } from 'react';
import { ReportDialog } from '../../../web/campaign/battles/answers.tsx';
import { BattleFrame } from '../../../web/campaign/battles/battle-frame.tsx';
import { WinnerFields } from '../../../web/campaign/battles/winner-fields.tsx';
import { playerName } from '../../../web/campaign/seat-context.ts';
import type { BattleView } from '../rules/view.ts';
import { useView } from './seat-context.ts';

export function BattleCard({ battle }: { readonly battle: BattleView }): ReactNode {
  const view = useView();
  const { players, stronghold, result, proposal } = battle;
  const told = result ?? proposal?.terms ?? null;
  return (
    <BattleFrame
      battle={battle}
      between={players.map((id) => ({ id }))}
      place={stronghold}
      result={told && (told.winner === null ? 'a draw' : `a win for ${playerName(view, told.winner)}`)}
      rulings={{}}
    >
      <ReportDialog battle={battle} result={(answers) => ({ winner: answers.text('winner') })}>
        <WinnerFields between={players} />
      </ReportDialog>
    </BattleFrame>
  );
}
