import type { ReactNode } from 'react';
import type { View } from '../../../campaign/view.ts';
import type { Numbered, Result } from '../../../engine/battles/battle.ts';
import type { Proposal } from '../../../engine/log/state.ts';
import { ORGANISER } from '../../../engine/vocabulary/seat.ts';
import { asRuled, capitalised, figure, listOf } from '../../../util/text.ts';
import { BattleListTotals } from '../../army-lists/totals.tsx';
import { BattleStories } from '../../bulletins/battle-stories.tsx';
import { Hint, type Advice } from '../../ui/clause.tsx';
import { BattleContext } from '../form-opener.tsx';
import { playerName, useSeatContext } from '../seat-context.ts';
import { DisputeNote, ProposalAnswers } from './answers.tsx';
import { BattleDate } from './battle-date.tsx';
import { CorrectResult, type ResultForm } from './correct-result.tsx';
import { Award, CallOff } from './rulings.tsx';
import { byBanner, type Naming } from './winner-fields.tsx';

interface Battle extends Numbered {
  readonly round: number;
  readonly status: string;
  readonly proposal: Proposal<{ readonly kind: string; readonly points?: number }> | null;
  readonly result: Result | null;
}

/** A player, or a side. */
interface Contender {
  readonly id: string;
  readonly points?: number | undefined;
  readonly note?: string;
}

interface Props extends Naming {
  readonly battle: Battle;
  readonly between: readonly Contender[];
  /** Stands in for an opponent who is not yet known. */
  readonly unopposed?: string | undefined;
  /** The card's name for a screen reader: "Ana against Bo", unless given. */
  readonly label?: string;
  /** Where it is fought: "Landing on Ashfall". */
  readonly place?: string;
  /** The result on record or else the one reported, in words: "a win for Ana". */
  readonly result: string | null;
  /** More about the result, under it. */
  readonly details?: ReactNode;
  /** The rule set's own words for how the battle stands, where it has any. */
  readonly status?: string | undefined;
  /** What has to happen before an open battle can go on. Meanwhile it is not offered for acceptance. */
  readonly waitsFor?: Advice | undefined;
  /** What follows from each of the organiser's rulings. */
  readonly rulings: {
    readonly award?: Advice;
    readonly callOff?: Advice;
    readonly correct?: ResultForm | undefined;
  };
  /** The rule set's own buttons, such as the report. */
  readonly children?: ReactNode;
}

const STATUSES: Readonly<Record<string, string>> = {
  agreed: 'To be fought',
  declared: 'To be fought',
  declined: 'Not taken up',
  'called-off': 'Called off',
};

function statusOf(view: View, { battle, result, status }: Props): string {
  const { proposal } = battle;
  if (!proposal)
    return capitalised(asRuled(status ?? result ?? STATUSES[battle.status] ?? battle.status, battle));
  const name = playerName(view, proposal.by);
  if (result !== null) return `${name} reports: ${result}`;
  const { points } = proposal.terms;
  return points === undefined ? `${name} asks to call it off` : `${name} proposes ${figure(points)} points`;
}

/** The card of a battle in any rule set: who fights, how it stands, and all that this seat can do about it. */
export function BattleFrame(props: Props): ReactNode {
  const { battle, between, unopposed, label, place, waitsFor, rulings, named = byBanner, children } = props;
  const { id, round, proposal } = battle;
  const { view } = useSeatContext();
  const ids = between.map((contender) => contender.id);
  const names = ids.map((player) => playerName(view, player));
  const title = label ?? listOf(names, 'against');
  return (
    <article className="card battle" aria-label={title}>
      <div className="versus">
        {between.map(({ id: contender, points, note }) => (
          <span key={contender}>
            {named(contender)}
            {points !== undefined && <b>{figure(points)}</b>}
            {note && <small className="hint">{note}</small>}
          </span>
        ))}
        {between.length === 1 && <span>{unopposed}</span>}
      </div>
      <p className="hint" data-status>
        {view.roundWord} {round}
        {place && ` · ${place}`}. {statusOf(view, props)}.
      </p>
      {props.details}
      <BattleListTotals battle={id} />
      <DisputeNote proposal={proposal} />
      {waitsFor && view.openBattles.includes(id) && <Hint advice={waitsFor} />}
      <div className="row">
        <BattleContext value={{ id, title }}>
          {proposal && <ProposalAnswers proposal={proposal} early={waitsFor !== undefined} />}
          {children}
          {/* A battle whose result is in has been fought. */}
          {props.result === null && <BattleDate battle={id} />}
          {rulings.award && <Award battle={id} advice={rulings.award} named={named} />}
          {/* A player asks for it on the battle sheet, where it is not tapped by mistake. */}
          {rulings.callOff && view.actor === ORGANISER && <CallOff battle={id} advice={rulings.callOff} />}
          {rulings.correct && <CorrectResult battle={battle} form={rulings.correct} />}
        </BattleContext>
      </div>
      {battle.result && <BattleStories battle={id} />}
    </article>
  );
}
