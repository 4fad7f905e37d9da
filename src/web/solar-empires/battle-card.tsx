import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { ORGANISER } from '../../engine/seat.ts';
import { capitalised, figure, listOf } from '../../engine/words.ts';
import type { SolarView } from '../../rules/solar-empires/index.ts';
import type { BattleView } from '../../rules/solar-empires/view.ts';
import { resultInWords } from '../../rules/solar-empires/words.ts';
import { BattleVerdicts } from '../army-lists/verdict.tsx';
import { BattleStories } from '../bulletins/battle-stories.tsx';
import { Award, CallOff, DisputeNote, offeredFor, ProposalAnswers } from '../campaign/answers.tsx';
import { BattleDate } from '../campaign/battle-date.tsx';
import { BattleList } from '../campaign/battle-list.tsx';
import { CorrectResult } from '../campaign/correct-result.tsx';
import { playerName } from '../campaign/table.ts';
import { Who } from '../campaign/who.tsx';
import { Opener } from '../ui/dialog.tsx';
import { Report } from './battle-report.tsx';
import { BattleSheet, CALLING_OFF } from './battle-sheet.tsx';
import { Button, useView, worldOf } from './table.ts';

export function isOpen({ status }: BattleView): boolean {
  return status === 'declared' || status === 'proposed' || status === 'agreed';
}

function titleOf(view: SolarView, { kind, sector, planet }: BattleView): string {
  return kind === 'fleet'
    ? `Fleet battle at ${sector ?? ''}`
    : `${kind === 'landing' ? 'Landing' : 'Battle'} on ${worldOf(view, planet)?.name ?? ''}`;
}

const STATUSES: Readonly<Record<BattleView['status'], string>> = {
  declared: 'The scatter is still to be rolled',
  proposed: 'Not yet accepted',
  agreed: 'To be fought',
  fought: 'Fought',
  declined: 'Not taken up',
  'called-off': 'Called off',
  lapsed: 'Lapsed',
  repelled: 'Kept out',
  unopposed: 'Unopposed',
};

function statusOf(view: SolarView, { status, proposal, result, players, after }: BattleView): string {
  const name = (player: string): string => playerName(view, player);
  if (result) return capitalised(resultInWords(result, players, name));
  if (!proposal) return status === 'declared' && after !== null ? 'The fleets fight first' : STATUSES[status];
  const { by, terms } = proposal;
  if (terms.kind === 'result') return `${name(by)} reports: ${resultInWords(terms.result, players, name)}`;
  return `${name(by)} ${terms.kind === 'battle' ? `proposes ${figure(terms.points)} points` : 'asks to call it off'}`;
}

const CORRECTING_IN_SPACE = {
  stands:
    'The fleets keep their damage and their places, and a landing that was let through or kept out stays so.',
};

const CORRECTING_ON_THE_GROUND = {
  moralWins: true,
  follows: 'If the battle’s turn is still going on, the attempt at conquest follows the result.',
  stands: 'No tile changes hands: a foothold is neither given nor taken away, and conquests stay.',
};

export function BattleCard({ battle }: { readonly battle: BattleView }): ReactNode {
  const view = useView();
  const { id, kind, players, sheet, proposal, round } = battle;
  const title = titleOf(view, battle);
  return (
    <article
      className="card battle"
      aria-label={`${title}: ${listOf(
        players.map((player) => playerName(view, player)),
        'against',
      )}`}
    >
      <div className="versus">
        {players.map((player) => (
          <span key={player}>
            <Who id={player} />
            {sheet?.[player] && <b>{figure(sheet[player].points)}</b>}
          </span>
        ))}
        {players.length === 1 && <span>{worldOf(view, battle.planet)?.name}</span>}
      </div>
      <p className="hint">
        {title}, turn {round}. {statusOf(view, battle)}.
      </p>
      <BattleVerdicts battle={id} />
      <DisputeNote proposal={proposal} />
      <div className="row">
        {proposal && <ProposalAnswers proposal={proposal} />}
        {offeredFor(view.prompts.land, id) && (
          <Button command={{ do: 'land', battle: id }} look="primary">
            <Dices /> Roll the landing
          </Button>
        )}
        <Report battle={battle} />
        {sheet && (
          <Opener label="Battle sheet" title={title} look={isOpen(battle) ? undefined : 'quiet'} large>
            {() => <BattleSheet battle={battle} />}
          </Opener>
        )}
        <BattleDate battle={battle.id} />
        <Award
          battle={id}
          advice={[
            `It goes against whoever would not play. ${kind === 'fleet' ? 'The loser disengages unharmed.' : 'It counts as a plain win.'}`,
            'S7',
          ]}
        />
        {view.actor === ORGANISER && <CallOff battle={id} advice={CALLING_OFF[kind]} />}
        <CorrectResult
          battle={battle}
          between={players}
          {...(kind === 'fleet' ? CORRECTING_IN_SPACE : CORRECTING_ON_THE_GROUND)}
        />
      </div>
      {battle.result && <BattleStories battle={battle.id} />}
    </article>
  );
}

export function Battles(): ReactNode {
  return (
    <BattleList open={useView().battles.filter(isOpen)} card={(battle) => <BattleCard battle={battle} />} />
  );
}
