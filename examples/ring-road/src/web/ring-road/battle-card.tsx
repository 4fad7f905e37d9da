import type { ReactNode } from 'react';
import type { BattleView } from '../../rules/ring-road/view.ts';
import { ReportDialog } from '../campaign/answers.tsx';
import { BattleFrame } from '../campaign/battle-frame.tsx';
import { playerName } from '../campaign/table.ts';
import { VerdictFields } from '../campaign/verdict-fields.tsx';
import { useView } from './table.ts';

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
        <VerdictFields between={players} />
      </ReportDialog>
    </BattleFrame>
  );
}
