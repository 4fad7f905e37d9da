import { Swords } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ORGANISER } from '../../engine/seat.ts';
import { countOf, listOf } from '../../engine/words.ts';
import { BattleCards, openBattlesOf } from '../campaign/battle-list.tsx';
import { DateField, dateIn } from '../campaign/battle-date.tsx';
import { Roster } from '../campaign/muster.tsx';
import { PlayToo } from '../campaign/play-too.tsx';
import { InviteButton } from '../campaign/shared-link.tsx';
import { playerName } from '../campaign/table.ts';
import { Who } from '../campaign/who.tsx';
import { ClauseLink } from '../ui/clause.tsx';
import { Choice, Choices } from '../ui/form.tsx';
import { PointsField } from '../ui/points-field.tsx';
import { FieldFleet } from './fleet-field.tsx';
import { HowToPlay } from './how-to-play.tsx';
import { ChartSystem, StartCampaign } from './set-up.tsx';
import { Ask, useView, worldOf } from './table.ts';

/** What this seat can do now without the map. */
export function TurnSteps(): ReactNode {
  const view = useView();
  const { prompts, phase, actor, players, winners, toGo, position } = view;
  if (winners.length > 0) return <Roster players={winners.map((id) => ({ id }))} />;
  const mine = openBattlesOf(view).filter(
    (battle) =>
      phase === 'battles' &&
      !prompts['drive-off'] &&
      // A landing that waits for the fleets asks nothing of anybody yet.
      (battle.status !== 'declared' || battle.after === null) &&
      (actor === ORGANISER
        ? battle.kind !== 'ground' || battle.proposal?.dispute
        : battle.players.includes(actor)),
  );
  return (
    <>
      {phase === 'muster' && <Roster players={players.filter(({ status }) => status === 'playing')} />}
      {toGo.length > 1 && toGo[0] !== actor && (
        <p className="facts hint">
          To go:
          {toGo.map((id) => (
            <Who key={id} id={id} />
          ))}
        </p>
      )}
      <BattleCards battles={mine} />
      <div className="row">
        <StartCampaign />
        <ChartSystem />
        {phase === 'muster' &&
          actor === ORGANISER &&
          (position.planets.length > 0 ? <InviteButton /> : <PlayToo />)}
        {phase === 'muster' && <FieldFleet />}
        {phase === 'muster' && actor !== ORGANISER && <HowToPlay />}
        <Challenge />
        {prompts.pass && (
          <Ask
            label="Give up my attempt"
            look="quiet"
            title="Give up your attempt?"
            submit="Give it up"
            command={() => ({ do: 'pass' })}
          >
            <p>
              No tile is rolled for. <ClauseLink id="S23" />
            </p>
          </Ask>
        )}
        <EndTurn />
      </div>
    </>
  );
}

/** Arranges a battle between players who share a planet: this one, or any. */
export function Challenge({ planet: only }: { readonly planet?: string }): ReactNode {
  const view = useView();
  const [chosen, choose] = useState(0);
  const prompt = view.prompts.arrange;
  if (!prompt) return null;
  const { challenger, points } = prompt;
  const wars = prompt.choices.filter(({ planet }) => only === undefined || planet === only);
  const bouts = wars.flatMap(({ planet, players }) =>
    players.flatMap((first, index) =>
      (challenger === null
        ? players.slice(index + 1)
        : first === challenger
          ? players.filter((id) => id !== first)
          : []
      ).map((second) => ({
        planet,
        players: [first, second] as [string, string],
      })),
    ),
  );
  const games = ({ players }: (typeof bouts)[number]): number =>
    view.players.reduce(
      (total, { id, won, drawn, lost }) => total + (players.includes(id) ? won + drawn + lost : 0),
      0,
    );
  bouts.sort((a, b) => games(a) - games(b));
  const bout = bouts[chosen] ?? bouts[0];
  const title = challenger === null ? 'Arrange a battle' : 'Challenge somebody';
  return (
    bout && (
      <Ask
        label={
          <>
            <Swords /> {title}
          </>
        }
        title={title}
        submit={challenger === null ? 'Arrange it' : 'Send the challenge'}
        command={(answers) => ({
          do: 'arrange',
          ...bout,
          points: answers.number('points'),
          date: dateIn(answers),
        })}
      >
        <Choices legend="Who shares a planet">
          {bouts.map((one, index) => (
            <Choice
              key={index}
              name="bout"
              checked={one === bout}
              onChange={() => choose(index)}
              hint={`On ${worldOf(view, one.planet)?.name ?? ''}${index === 0 && bouts.length > 1 ? '. Suggested: the fewest games so far' : ''}`}
            >
              <span className="facts">
                {one.players
                  .filter((id) => id !== challenger)
                  .map((id) => (
                    <Who key={id} id={id} />
                  ))}
              </span>
            </Choice>
          ))}
        </Choices>
        <PointsField label="Points each, before the territory penalty" sizes={[points]} initial={points} />
        <DateField />
      </Ask>
    )
  );
}

function EndTurn(): ReactNode {
  const view = useView();
  const { prompts, round, toGo, attempts, openBattles, month } = view;
  if (!prompts['end-turn']) return null;
  const unfought = openBattles.length;
  return (
    <Ask
      label={`End turn ${round}`}
      look={toGo.length === 0 ? 'primary' : 'quiet'}
      title={`End turn ${round}?`}
      submit="End the turn"
      command={() => ({ do: 'end-turn' })}
    >
      <p>
        The planets move on{month.lastTurn === round && `, and month ${month.number} ends`}.{' '}
        {unfought > 0 && `${countOf(unfought, 'battle')} will carry over. `}
        <ClauseLink id="S7" />
      </p>
      {toGo.length > 0 && (
        <p className="refusal">
          No go has been finished by {listOf(toGo.map((id) => playerName(view, id)))}. It is lost.
        </p>
      )}
      {attempts.length > 0 && (
        <p className="refusal">{countOf(attempts.length, 'attempt')} at conquest will lapse.</p>
      )}
    </Ask>
  );
}
