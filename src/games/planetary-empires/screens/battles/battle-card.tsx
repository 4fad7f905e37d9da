import type { ReactNode } from 'react';
import { BattleFrame } from '../../../../web/campaign/battles/battle-frame.tsx';
import { SheetOpener } from '../../../../web/campaign/battles/battle-sheet.tsx';
import { WinnerFields, winnerIn } from '../../../../web/campaign/battles/winner-fields.tsx';
import { playerName } from '../../../../web/campaign/seat-context.ts';
import type { Advice } from '../../../../web/ui/clause.tsx';
import type { PlanetaryView } from '../../index.ts';
import type { BattleView } from '../../rules/views/view.ts';
import { useView } from '../seat-context.ts';
import { Report } from './battle-forms.tsx';
import { BattleSheet, CALLING_OFF } from './battle-sheet.tsx';

const RULINGS = {
  award: ['It counts as a plain win, with its attempt at conquest.', 'P15'],
  callOff: CALLING_OFF,
} as const;

const NEXT_ROUND: Advice = [
  'It goes on once the winners have made their attempts, and the next round begins.',
  'P14',
];

function resultOf(view: PlanetaryView, { result, proposal }: BattleView): string | null {
  const verdict = proposal?.terms.kind === 'result' ? proposal.terms : result;
  if (!verdict) return null;
  if (verdict.winner === null) return 'a draw';
  const win = `${verdict.moral ? 'a moral win' : 'a win'} for ${playerName(view, verdict.winner)}`;
  return result?.awarded ? `${win}, awarded by the organiser` : win;
}

export function BattleCard({ battle }: { readonly battle: BattleView }): ReactNode {
  const view = useView();
  const { players, sheet, result } = battle;
  const verdictFields = <WinnerFields between={players} moral={{}} saved={result ?? undefined} />;
  return (
    <BattleFrame
      battle={battle}
      between={players.map((id) => ({ id, points: sheet?.[id]?.points }))}
      result={resultOf(view, battle)}
      waitsFor={view.phase === 'attempts' ? NEXT_ROUND : undefined}
      rulings={{ ...RULINGS, correct: { fields: verdictFields, read: winnerIn } }}
    >
      <Report battle={battle} />
      {sheet && (
        <SheetOpener battle={battle.id}>
          <BattleSheet battle={battle} />
        </SheetOpener>
      )}
    </BattleFrame>
  );
}
