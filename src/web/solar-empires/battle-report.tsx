import { useState, type ReactNode } from 'react';
import { figure } from '../../engine/words.ts';
import type { BattleView } from '../../rules/solar-empires/battle-view.ts';
import type { Scorecard } from '../../rules/solar-empires/results.ts';
import { ReportDialog } from '../campaign/answers.tsx';
import { playerName } from '../campaign/table.ts';
import { Who } from '../campaign/who.tsx';
import { ClauseLink, Hint } from '../ui/clause.tsx';
import { Choice, Choices, Field, type Answers } from '../ui/form.tsx';
import { Segments } from '../ui/segments.tsx';
import { useView } from './table.ts';

interface Props {
  readonly battle: BattleView;
  readonly card: Scorecard;
}

export function Report({ battle }: Pick<Props, 'battle'>): ReactNode {
  const card = useView().prompts.report?.choices.find((choice) => choice.battle === battle.id);
  if (!card) return null;
  return card.objectives === null ? (
    <FleetReport battle={battle} card={card} />
  ) : (
    <GroundReport battle={battle} card={card} />
  );
}

/** The figures typed into the fields `name.0` and `name.1`, by player. */
function scoreIn(answers: Answers, name: string, { sides }: Scorecard): Record<string, number> {
  return Object.fromEntries(
    sides.map(({ player }, side) => [player, answers.number(`${name}.${side}`) ?? 0]),
  );
}

function GroundReport({ battle, card }: Props): ReactNode {
  const view = useView();
  const [held, setHeld] = useState<readonly (number | undefined)[]>([undefined, undefined]);
  const [tabled, setTabled] = useState<string>();
  const counts = Array.from({ length: (card.objectives ?? 0) + 1 }, (_, count) => count);
  const level = held[0] !== undefined && held[0] === held[1];
  const objectives = held.includes(undefined)
    ? undefined
    : Object.fromEntries(card.sides.map(({ player }, side) => [player, held[side] ?? 0]));
  return (
    <ReportDialog
      battle={battle}
      result={(answers) =>
        tabled === undefined
          ? { objectives, destroyed: level ? scoreIn(answers, 'destroyed', card) : undefined }
          : { tabled }
      }
    >
      {tabled === undefined &&
        card.sides.map(({ player }, side) => (
          <div key={player} className="field">
            <span>
              <Who id={player} /> holds objectives:
            </span>
            <Segments
              label={`Objectives held by ${playerName(view, player)}`}
              values={counts}
              value={held[side]}
              onChange={(count) => setHeld(held.with(side, count))}
            >
              {(count) => count}
            </Segments>
          </div>
        ))}
      {tabled === undefined && level && (
        <>
          <Hint advice={['Level on objectives, so the points destroyed decide it.', 'S21']} />
          <div className="pair">
            {card.sides.map(({ player }, side) => (
              <Field
                key={player}
                label={`Points destroyed by ${playerName(view, player)}`}
                name={`destroyed.${side}`}
                type="number"
                min={0}
                required
              />
            ))}
          </div>
        </>
      )}
      <Choices legend="Or was an army wiped out?">
        {card.sides.map(({ player }) => (
          <Choice
            key={player}
            type="checkbox"
            checked={tabled === player}
            onChange={({ target }) => setTabled(target.checked ? player : undefined)}
          >
            <Who id={player} /> was tabled <ClauseLink id="S24" />
          </Choice>
        ))}
      </Choices>
    </ReportDialog>
  );
}

interface Ending {
  readonly player: string;
  readonly fate: 'was crippled' | 'disengaged';
}

/** One tap says how it ended, and fills in the points, which need changing only for a fleet that lost ships. */
function FleetReport({ battle, card }: Props): ReactNode {
  const view = useView();
  const [ending, setEnding] = useState<Ending>();
  const endings = (['was crippled', 'disengaged'] as const).flatMap((fate) =>
    card.sides.map(({ player }): Ending => ({ player, fate })),
  );
  return (
    <ReportDialog
      battle={battle}
      result={(answers) => ({
        left: scoreIn(answers, 'left', card),
        disengaged: ending?.fate === 'disengaged' ? ending.player : null,
      })}
    >
      <Choices legend="How did it end?">
        {endings.map(({ player, fate }) => (
          <Choice
            key={`${player} ${fate}`}
            name="ending"
            required
            onChange={() => setEnding({ player, fate })}
          >
            <Who id={player} /> {fate}
          </Choice>
        ))}
      </Choices>
      {ending && (
        <>
          <div className="pair">
            {card.sides.map(({ player, points, least }, side) => {
              const crippled = ending.player === player && ending.fate === 'was crippled';
              return (
                <Field
                  key={`${player} ${crippled}`}
                  label={`Points left to ${playerName(view, player)}`}
                  name={`left.${side}`}
                  type="number"
                  min={0}
                  max={crippled ? Math.max(0, least - 1) : points}
                  defaultValue={crippled ? 0 : points}
                  onFocus={({ target }) => target.select()}
                  required
                  hint={`Crippled below ${figure(least)}.`}
                />
              );
            })}
          </div>
          <Hint advice={['Take off the points of any ships that were lost or put out of action.', 'S15']} />
        </>
      )}
    </ReportDialog>
  );
}
