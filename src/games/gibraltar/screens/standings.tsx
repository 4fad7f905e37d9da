import type { ReactNode } from 'react';
import { LIMITS } from '../../../engine/vocabulary/limits.ts';
import { countOf, figure } from '../../../util/text.ts';
import { Ranking, StandingCard } from '../../../web/campaign/standings.tsx';
import { ClauseLink, Hint } from '../../../web/ui/clause.tsx';
import { Field } from '../../../web/ui/forms/form.tsx';
import type { Commander } from '../rules/state.ts';
import type { SideView } from '../rules/views/view.ts';
import { ARMY_NAMES, SETTING } from '../vocabulary/terms.ts';
import { EditList } from './editing/list-editor.tsx';
import { Ask, useView } from './seat-context.ts';
import { bySide } from './side-name.tsx';

export function Standings(): ReactNode {
  const { sides, turnLimit } = useView();
  const until = turnLimit === null ? 'until the organiser calls time' : `for ${countOf(turnLimit, 'turn')}`;
  return (
    <>
      <Hint
        advice={[
          `The invader wins by standing on the Imperial depot. The Imperium wins by holding it ${until}.`,
          'G39',
        ]}
      />
      <EditList />
      <Ranking rows={sides} card={(side) => <SideStanding side={side} />} />
      <p className="hint">{SETTING}</p>
    </>
  );
}

function SideStanding({ side }: { readonly side: SideView }): ReactNode {
  const { sides, players, winners } = useView();
  const { id, counters, won, fromGoal } = side;
  const advancing = winners.length === 0 && id !== 'imperium' && fromGoal !== null;
  return (
    <StandingCard
      holder={side}
      named={bySide}
      about={`${countOf(won, 'battle')} won`}
      note={advancing && `${countOf(fromGoal, 'square')} from the goal`}
      score={[counters, 'counter']}
      share={[counters, sides.reduce((total, one) => total + one.counters, 0)]}
    >
      {players
        .filter((player) => player.side === id && player.status === 'playing')
        .map((player) => (
          <List key={player.id} player={player} />
        ))}
    </StandingCard>
  );
}

function List({ player: { id, name, army, list } }: { readonly player: Commander }): ReactNode {
  const { actor, prompts } = useView();
  const total = list.reduce((sum, { points }) => sum + points, 0);
  return (
    <details open={id === actor}>
      <summary>
        <bdi>{name}</bdi>{' '}
        <span className="hint">
          {ARMY_NAMES[army]}, {list.length > 0 ? countOf(total, 'point') : 'no list yet'}
        </span>
      </summary>
      <ul className="records">
        {list.map((detachment) => (
          <li key={detachment.id}>
            <span>
              <bdi>{detachment.name}</bdi>
              <small className="hint">
                {figure(detachment.points)} points{detachment.fast && ', fast'} ·{' '}
                {countOf(detachment.battles, 'battle')} · experience {detachment.experience}
                {detachment.honours !== null && ` · ${detachment.honours}`}
              </small>
            </span>
            {id === actor && prompts['record-service'] && <ServiceRecord detachment={detachment} />}
          </li>
        ))}
      </ul>
    </details>
  );
}

function ServiceRecord({
  detachment: { id, name, battles, experience, honours },
}: {
  readonly detachment: Commander['list'][number];
}): ReactNode {
  return (
    <Ask
      label="Record"
      look="quiet"
      title={`Service record: ${name}`}
      about={id}
      submit="Save the record"
      command={(answers) => ({
        do: 'record-service',
        detachment: id,
        battles: Number(answers.text('battles')),
        experience: Number(answers.text('experience')),
        honours: answers.text('honours').trim() || null,
      })}
    >
      <Field
        label="Battles"
        name="battles"
        type="number"
        min={0}
        defaultValue={battles}
        hint="Warmap adds one for each battle that it is picked for."
      />
      <Field label="Experience" name="experience" type="number" min={0} defaultValue={experience} />
      <Field
        label="Honours"
        name="honours"
        maxLength={LIMITS.reasonLength}
        defaultValue={honours ?? ''}
        hint={<ClauseLink id="G32" />}
      />
    </Ask>
  );
}
