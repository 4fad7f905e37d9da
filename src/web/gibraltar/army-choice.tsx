import type { ReactNode } from 'react';
import { capitalised, countOf } from '../../engine/words.ts';
import { ARMY_NAMES, SETTING, SIDE_NAMES } from '../../rules/gibraltar/words.ts';
import { Choice, Choices } from '../ui/form.tsx';
import { useView } from './table.ts';

/** The army of a player who joins, which settles the side. */
export function ArmyChoice(): ReactNode {
  const { prompts, sides, players } = useView();
  return (
    <>
      <p className="hint">{SETTING}</p>
      {sides.map(({ id }) => (
        <Choices
          key={id}
          legend={`${capitalised(SIDE_NAMES[id])}, with ${countOf(players.filter(({ side, status }) => side === id && status === 'playing').length, 'player')} so far`}
        >
          {prompts.join?.armies
            .filter(({ side }) => side === id)
            .map(({ army }) => (
              <Choice key={army} name="army" value={army} required>
                {ARMY_NAMES[army]}
              </Choice>
            ))}
        </Choices>
      ))}
    </>
  );
}
