import type { ReactNode } from 'react';
import { ORGANISER } from '../../engine/seat.ts';
import { figure, listOf } from '../../engine/words.ts';
import type { PlanetaryView } from '../../rules/planetary-empires/index.ts';
import type { Result } from '../../rules/planetary-empires/state.ts';
import type { BattleView } from '../../rules/planetary-empires/view.ts';
import { BattleVerdicts } from '../army-lists/verdict.tsx';
import { BattleStories } from '../bulletins/battle-stories.tsx';
import { Award, CallOff, DisputeNote, offeredFor, ProposalAnswers } from '../campaign/answers.tsx';
import { BattleDate } from '../campaign/battle-date.tsx';
import { CorrectResult } from '../campaign/correct-result.tsx';
import { playerName } from '../campaign/table.ts';
import { Who } from '../campaign/who.tsx';
import { Opener } from '../ui/dialog.tsx';
import { Report } from './battle-forms.tsx';
import { BattleSheet, CALLING_OFF } from './battle-sheet.tsx';
import { useView } from './table.ts';

export function isOpen({ status }: BattleView): boolean {
  return status === 'proposed' || status === 'agreed';
}

function statusOf(view: PlanetaryView, { status, proposal, result, points }: BattleView): string {
  const outcome = ({ winner, moral }: Result): string =>
    winner === null ? 'a draw' : `${moral ? 'a moral win' : 'a win'} for ${playerName(view, winner)}`;
  if (result) return `${result.awarded ? 'Awarded' : 'Fought'}: ${outcome(result)}.`;
  if (!proposal)
    return (
      { declined: 'Not taken up.', 'called-off': 'Called off.', lapsed: 'Lapsed.' }[status as string] ??
      'To be fought.'
    );
  const { by, terms } = proposal;
  if (terms.kind === 'result') return `${playerName(view, by)} reports ${outcome(terms)}.`;
  return `${playerName(view, by)} ${terms.kind === 'battle' ? `proposes ${figure(points)} points` : 'asks to call it off'}.`;
}

export function BattleCard({ battle }: { readonly battle: BattleView }): ReactNode {
  const view = useView();
  const { id, players, sheet, proposal, round } = battle;
  const names = listOf(
    players.map((player) => playerName(view, player)),
    'against',
  );
  return (
    <article className="card battle" aria-label={names}>
      <div className="versus">
        {players.map((player) => (
          <span key={player}>
            <Who id={player} />
            {sheet?.[player] && <b>{figure(sheet[player].points)}</b>}
          </span>
        ))}
      </div>
      <p className="hint">
        Round {round}. {statusOf(view, battle)}
      </p>
      <BattleVerdicts battle={id} />
      <DisputeNote proposal={proposal} />
      <div className="row">
        {proposal && <ProposalAnswers proposal={proposal} />}
        {offeredFor(view.prompts.report, id) && <Report battle={battle} />}
        {sheet && (
          <Opener label="Battle sheet" title="Battle sheet" look={isOpen(battle) ? undefined : 'quiet'} large>
            {() => <BattleSheet battle={battle} />}
          </Opener>
        )}
        <BattleDate battle={battle.id} />
        <Award battle={id} advice={['It counts as a plain win, with its attempt at conquest.', 'P15']} />
        {view.actor === ORGANISER && <CallOff battle={id} advice={CALLING_OFF} />}
        <CorrectResult
          battle={battle}
          between={players}
          moralWins
          follows="If the battle’s round is still going on, the attempt at conquest goes to the true winner."
          stands="A tile taken, or a piece built, stays."
        />
      </div>
      {battle.result && <BattleStories battle={battle.id} />}
    </article>
  );
}
