import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { listOf } from '../../engine/words.ts';
import type { BattleView } from '../../rules/solar-empires/battle-view.ts';
import type { SolarView } from '../../rules/solar-empires/index.ts';
import { resultInWords } from '../../rules/solar-empires/words.ts';
import { offeredFor } from '../campaign/answers.tsx';
import { BattleFrame } from '../campaign/battle-frame.tsx';
import { SheetOpener } from '../campaign/battle-sheet.tsx';
import { playerName } from '../campaign/table.ts';
import type { Advice } from '../ui/clause.tsx';
import { correctionForm, Report } from './battle-report.tsx';
import { BattleSheet, CALLING_OFF } from './battle-sheet.tsx';
import { Button, useView, worldOf } from './table.ts';

function titleOf(view: SolarView, { kind, sector, planet }: BattleView): string {
  return kind === 'fleet'
    ? `Fleet battle at ${sector ?? ''}`
    : `${kind === 'landing' ? 'Landing' : 'Battle'} on ${worldOf(view, planet)?.name ?? ''}`;
}

function statusOf({ status, after }: BattleView): string | undefined {
  if (status === 'declared')
    return after === null ? 'The scatter is still to be rolled' : 'The fleets fight first';
  return status === 'repelled' ? 'Kept out' : undefined;
}

function waitsFor(view: SolarView, { status, planet }: BattleView): Advice | undefined {
  if (view.phase === 'goes') return ['It goes on once everybody has taken their go.', 'S7'];
  const attempt = view.attempts.find((one) => one.planet === planet);
  return attempt && status === 'proposed'
    ? [
        `${playerName(view, attempt.player)} first tries for a tile there, since that can change the points.`,
        'S23',
      ]
    : undefined;
}

export function BattleCard({ battle }: { readonly battle: BattleView }): ReactNode {
  const view = useView();
  const { id, kind, players, sheet, proposal } = battle;
  const title = titleOf(view, battle);
  const name = (player: string): string => playerName(view, player);
  const result = proposal?.terms.kind === 'result' ? proposal.terms.result : battle.result;
  const awarded = kind === 'fleet' ? 'The loser disengages unharmed.' : 'It counts as a plain win.';
  return (
    <BattleFrame
      battle={battle}
      between={players.map((player) => ({ id: player, points: sheet?.[player]?.points }))}
      unopposed={worldOf(view, battle.planet)?.name}
      label={`${title}: ${listOf(players.map(name), 'against')}`}
      place={title}
      result={result && resultInWords(result, players, name)}
      status={statusOf(battle)}
      waitsFor={waitsFor(view, battle)}
      rulings={{
        award: [`It goes against whoever would not play. ${awarded}`, 'S7'],
        callOff: CALLING_OFF[kind],
        correct: correctionForm(battle),
      }}
    >
      {offeredFor(view.prompts.land, id) && (
        <Button command={{ do: 'land', battle: id }} look="primary">
          <Dices /> Roll the landing
        </Button>
      )}
      <Report battle={battle} />
      {sheet && (
        <SheetOpener battle={id} title={title}>
          <BattleSheet battle={battle} />
        </SheetOpener>
      )}
    </BattleFrame>
  );
}
