import { Swords } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ORGANISER } from '../../engine/seat.ts';
import { capitalised, figure } from '../../engine/words.ts';
import type { BattleView } from '../../rules/planetary-empires/view.ts';
import { SPENDINGS, type Spending } from '../../rules/planetary-empires/words.ts';
import { ReportDialog } from '../campaign/answers.tsx';
import { DateField, dateIn } from '../campaign/battle-date.tsx';
import { VerdictFields, verdictIn } from '../campaign/verdict-fields.tsx';
import { Who } from '../campaign/who.tsx';
import { ClauseLink } from '../ui/clause.tsx';
import type { OpenerProps } from '../ui/dialog.tsx';
import { Choice, Choices } from '../ui/form.tsx';
import { PointsField } from '../ui/points-field.tsx';
import { areMates, opponentsMet } from './rivals.ts';
import { Ask, useView } from './table.ts';

export function Challenge({ look }: { readonly look?: OpenerProps['look'] }): ReactNode {
  const view = useView();
  const [chosen, choose] = useState<string>();
  const prompt = view.prompts.arrange;
  if (!prompt) return null;
  const { challengers, opponents, suggested, sizes } = prompt;
  const challenger = challengers.find((id) => id === chosen) ?? challengers[0] ?? '';
  const met = opponentsMet(view, challenger);
  const title = view.actor === ORGANISER ? 'Arrange a battle' : 'Challenge somebody';
  return (
    <Ask
      label={
        <>
          <Swords /> {title}
        </>
      }
      look={look}
      title={title}
      submit={view.actor === ORGANISER ? 'Arrange it' : 'Send the challenge'}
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
            <Choice key={id} name="challenger" checked={id === challenger} onChange={() => choose(id)}>
              <Who id={id} />
            </Choice>
          ))}
        </Choices>
      )}
      <Choices legend="Opponent">
        {[...new Set([...suggested, ...opponents.filter((id) => !met.has(id)), ...opponents])]
          .filter((id) => !areMates(view, challenger, id))
          .map((id) => (
            <Choice
              key={id}
              name="opponent"
              value={id}
              required
              defaultChecked={id === suggested[0]}
              hint={
                id === suggested[0]
                  ? 'Suggested: not yet fought, and has had the fewest games'
                  : met.has(id)
                    ? undefined
                    : 'Not yet fought'
              }
            >
              <Who id={id} />
            </Choice>
          ))}
      </Choices>
      <PointsField
        label="Points each, before bonuses"
        sizes={sizes}
        initial={sizes[Math.floor(sizes.length / 2)]}
      />
      <DateField />
    </Ask>
  );
}

export function Report({ battle }: { readonly battle: BattleView }): ReactNode {
  const hint = (
    <>
      Level on the mission, and won on points destroyed. <ClauseLink id="P15" />
    </>
  );
  return (
    <ReportDialog battle={battle} result={verdictIn}>
      <VerdictFields between={battle.players} moral={{ hint }} />
    </ReportDialog>
  );
}

const SPENDING_LABELS: Readonly<Record<Exclude<Spending, 'allies'>, string>> = {
  own: 'more of my own army',
  mercenaries: 'mercenaries from another list',
};

export function SpendBonus({ battle }: { readonly battle: string }): ReactNode {
  const choice = useView().prompts['spend-bonus']?.choices.find((one) => one.battle === battle);
  if (!choice) return null;
  const title = `Spend ${figure(choice.points)} bonus points`;
  return (
    <Ask
      label={title}
      look="primary"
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
          <Choice key={on} name="on" value={on} required>
            {capitalised(label)}
          </Choice>
        ))}
        {choice.allies.map((ally, index) => (
          <Choice key={ally} name="on" value={index}>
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
