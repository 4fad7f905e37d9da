import type { ReactNode } from 'react';
import { capitalised, figure, listOf } from '../../engine/words.ts';
import type { GibraltarView } from '../../rules/gibraltar/index.ts';
import type { BattleView } from '../../rules/gibraltar/view.ts';
import {
  planInWords,
  resultInWords,
  ROLES,
  SIDE_NAMES,
  TERRAIN_WORDS,
  type Role,
  type Side,
} from '../../rules/gibraltar/words.ts';
import { BattleStories } from '../bulletins/battle-stories.tsx';
import { Award, CallOff, DisputeNote, ProposalAnswers } from '../campaign/answers.tsx';
import { BattleDate } from '../campaign/battle-date.tsx';
import { BattleList } from '../campaign/battle-list.tsx';
import { CorrectResult } from '../campaign/correct-result.tsx';
import { playerName } from '../campaign/table.ts';
import { Opener } from '../ui/dialog.tsx';
import { Arrangements } from './arrangements.tsx';
import { Briefings } from './briefing.tsx';
import { PickDetachments } from './pick-detachments.tsx';
import { Report } from './report.tsx';
import { SealPlan } from './seal-plan.tsx';
import { SideName } from './side-name.tsx';
import { useView } from './table.ts';

/** Only what both sides know, so that this card can lie face up on a shared phone. */
function planOf(battle: BattleView, role: Role): string {
  const { sealed, revealed, plan, flank, declared, losses } = battle[role];
  const lost = losses ? `lost ${losses.lost} of ${battle[role].counters}` : undefined;
  if (revealed && plan) return [planInWords(role, plan, flank), ...(lost ? [lost] : [])].join(', ');
  if (declared && ROLES.every((one) => battle[one].sealed))
    return `declares a ${planInWords(role, declared)}`;
  if (battle.status === 'called-off') return 'did not fight';
  return lost ?? (sealed ? 'plan sealed' : 'no plan yet');
}

function statusOf(view: GibraltarView, { result, status, proposal }: BattleView): string {
  if (result?.winner && status === 'conceded') return `Conceded to ${SIDE_NAMES[result.winner]}.`;
  if (result) return `${capitalised(resultInWords(result))}.`;
  if (!proposal) return status === 'called-off' ? 'Called off.' : '';
  const { by, terms } = proposal;
  return `${playerName(view, by)} ${terms.kind === 'size' ? `proposes ${figure(terms.points)} points` : `reports ${resultInWords(terms)}`}.`;
}

function named(side: string): ReactNode {
  return <SideName side={side as Side} />;
}

export function BattleCard({ battle }: { readonly battle: BattleView }): ReactNode {
  const view = useView();
  const { round, terrain, acrossRiver, defender, proposal, status } = battle;
  return (
    <article className="card battle" aria-label={`The battle of ${defender.square}`}>
      <div className="versus">
        {ROLES.map((role) => (
          <span key={role}>
            <SideName side={battle[role].side} />
            <b>{figure(battle[role].fielded)}</b>
            <small className="hint">
              {listOf(battle[role].contingents.map(({ player }) => playerName(view, player))).replace(
                /.$/,
                '$&: ',
              )}
              {planOf(battle, role)}
            </small>
          </span>
        ))}
      </div>
      <p className="hint">
        Turn {round}, {defender.square}: {TERRAIN_WORDS[terrain]}
        {acrossRiver && ', across a river'}. {statusOf(view, battle)}
      </p>
      <DisputeNote proposal={proposal} />
      {status === 'declared' && view.winners.length === 0 && (
        <div className="row">
          {proposal && <ProposalAnswers proposal={proposal} />}
          <PickDetachments battle={battle} />
          <SealPlan battle={battle} />
          <Report battle={battle} />
          <Opener label="Briefing" title={`The battle of ${defender.square}`} large>
            {() => <Briefings battle={battle} />}
          </Opener>
          <BattleDate battle={battle.id} />
          <Arrangements battle={battle} />
          <Award
            battle={battle.id}
            named={named}
            advice={[
              'It counts as a plain win, and the losses are rolled. Any plans are discarded unread.',
              'G31',
            ]}
          />
          <CallOff
            battle={battle.id}
            advice={['Both forces stay, and the turn ends. Any plans are discarded unread.', 'G31']}
          />
        </div>
      )}
      <div className="row">
        <CorrectResult
          battle={battle}
          between={ROLES.map((role) => battle[role].side)}
          named={named}
          follows="If the retreat has still to be made, the true loser makes it."
          stands="The losses stay as they were rolled, and so does any retreat or advance that has been made."
        />
      </div>
      {battle.result && <BattleStories battle={battle.id} />}
    </article>
  );
}

export function Battles(): ReactNode {
  return (
    <BattleList
      open={useView().battles.filter(({ status }) => status === 'declared')}
      card={(battle) => <BattleCard battle={battle} />}
    />
  );
}
