import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { ORGANISER } from '../../../../engine/vocabulary/seat.ts';
import { capitalised, figure } from '../../../../util/text.ts';
import { ReportDialog, TheirChallenge } from '../../../../web/campaign/battles/answers.tsx';
import { DateField, dateIn } from '../../../../web/campaign/battles/battle-date.tsx';
import { WinnerFields, winnerIn } from '../../../../web/campaign/battles/winner-fields.tsx';
import { FormOpener } from '../../../../web/campaign/form-opener.tsx';
import { Who } from '../../../../web/campaign/players/who.tsx';
import { ClauseLink } from '../../../../web/ui/clause.tsx';
import type { OpenerProps } from '../../../../web/ui/dialogs/dialog.tsx';
import { Choice, Choices } from '../../../../web/ui/forms/form.tsx';
import { useAnswer } from '../../../../web/ui/forms/kept-answers.tsx';
import { PointsField } from '../../../../web/ui/forms/points-field.tsx';
import type { PlanetaryView } from '../../index.ts';
import type { BattleView } from '../../rules/views/view.ts';
import { SPENDINGS, type Spending } from '../../vocabulary/terms.ts';
import { Ask, Orders, useView } from '../seat-context.ts';
import { opponentsMet } from './rivals.ts';

export function Challenge({ look }: { readonly look?: OpenerProps['look'] }): ReactNode {
  const { prompts, actor } = useView();
  const prompt = prompts.arrange;
  if (!prompt) return null;
  const title = actor === ORGANISER ? 'Arrange a battle' : 'Challenge somebody';
  return (
    <FormOpener
      label={
        <>
          <Swords /> {title}
        </>
      }
      look={look}
      title={title}
    >
      {(close) => <ChallengeForm prompt={prompt} close={close} />}
    </FormOpener>
  );
}

interface ChallengeProps {
  readonly prompt: NonNullable<PlanetaryView['prompts']['arrange']>;
  readonly close: () => void;
}

function ChallengeForm({
  prompt: { challengers, opponents, suggested, sizes },
  close,
}: ChallengeProps): ReactNode {
  const view = useView();
  const [chosen, setChallenger] = useAnswer('challenger', '');
  const challenger = challengers.includes(chosen) ? chosen : (challengers[0] ?? '');
  const [opponent, setOpponent] = useAnswer('opponent', suggested[0]);
  const allies = view.teams.find((team) => team.includes(challenger)) ?? [challenger];
  const met = opponentsMet(view, challenger);
  const isLeaving = (id: string): boolean =>
    view.players.some((one) => one.id === id && one.status === 'leaving');
  const hintFor = (id: string): string | undefined => {
    if (id === suggested[0]) return 'Suggested: not yet fought, and has had the fewest games';
    if (isLeaving(id)) return 'Leaves when the round ends';
    return met.has(id) ? undefined : 'Not yet fought';
  };
  return (
    <Orders
      submit={view.actor === ORGANISER ? 'Arrange it' : 'Send the challenge'}
      then={close}
      command={(answers) => ({
        do: 'arrange',
        players: [challenger, answers.text('opponent')],
        points: Number(answers.text('points')),
        date: dateIn(answers),
      })}
    >
      {challengers.length > 1 && (
        <Choices legend="Player">
          {challengers.map((id) => (
            <Choice key={id} name="challenger" checked={id === challenger} onChange={() => setChallenger(id)}>
              <Who id={id} />
            </Choice>
          ))}
        </Choices>
      )}
      <Choices legend="Opponent">
        {[
          ...new Set([
            ...suggested,
            ...opponents.filter((id) => !met.has(id) && !isLeaving(id)),
            ...opponents,
          ]),
        ]
          .filter((id) => !allies.includes(id))
          .map((id) => (
            <Choice
              key={id}
              name="opponent"
              value={id}
              required
              checked={id === opponent}
              onChange={() => setOpponent(id)}
              hint={hintFor(id)}
            >
              <Who id={id} />
            </Choice>
          ))}
      </Choices>
      <TheirChallenge battles={view.battles} from={opponent} to={challenger} />
      <PointsField
        label="Points each, before bonuses"
        sizes={sizes}
        initial={sizes[Math.floor(sizes.length / 2)]}
      />
      <DateField />
    </Orders>
  );
}

export function Report({ battle }: { readonly battle: BattleView }): ReactNode {
  const terms = battle.proposal?.terms;
  const hint = (
    <>
      Level on the mission, and won on points destroyed. <ClauseLink id="P15" />
    </>
  );
  return (
    <ReportDialog battle={battle} result={winnerIn}>
      <WinnerFields
        between={battle.players}
        moral={{ hint }}
        saved={terms?.kind === 'result' ? terms : undefined}
      />
    </ReportDialog>
  );
}

const SPENDING_LABELS: Readonly<Record<Exclude<Spending, 'allies'>, string>> = {
  own: 'more of my own army',
  mercenaries: 'mercenaries from another list',
};

export function SpendBonus({ battle: { id: battle, sheet } }: { readonly battle: BattleView }): ReactNode {
  const { prompts, actor } = useView();
  const choice = prompts['spend-bonus']?.choices.find((one) => one.battle === battle);
  const spent = sheet?.[actor]?.spent;
  if (!choice) return null;
  const title = `Spend ${figure(choice.points)} bonus points`;
  return (
    <Ask
      label={title}
      look={spent ? undefined : 'primary'}
      title={title}
      submit="Record it"
      command={(answers) => {
        const picked = answers.text('on');
        const on = SPENDINGS.find((spending) => spending === picked);
        return {
          do: 'spend-bonus',
          battle,
          on: on ?? 'allies',
          ally: on ? undefined : choice.allies[Number(picked)],
        };
      }}
    >
      <Choices legend="They buy one of these">
        {Object.entries(SPENDING_LABELS).map(([on, label]) => (
          <Choice key={on} name="on" value={on} required defaultChecked={on === spent?.on}>
            {capitalised(label)}
          </Choice>
        ))}
        {choice.allies.map((ally, index) => (
          <Choice key={ally} name="on" value={index} defaultChecked={ally === spent?.ally}>
            Allies lent by <Who id={ally} />
          </Choice>
        ))}
      </Choices>
      <p className="hint">
        Mercenaries and allies use your force organisation slots. <ClauseLink id="P13" />
      </p>
    </Ask>
  );
}
