import type { ReactNode } from 'react';
import { countOf, listOf } from '../../../../util/text.ts';
import { playerName } from '../../../../web/campaign/seat-context.ts';
import { ClauseLink } from '../../../../web/ui/clause.tsx';
import { stillToFight } from '../battles/rivals.ts';
import { useView } from '../seat-context.ts';

/** More rivals than this are counted, and not named. */
const MOST_NAMED = 3;

/** Between a player's goes: what they have earned, and how far they are from winning. */
export function Prospects(): ReactNode {
  const view = useView();
  const { actor, players, phase, attempts, awaited, tilesToWin, mustFightEveryone } = view;
  const me = players.find(({ id }) => id === actor);
  if (!me || me.status === 'left' || awaited.from.includes(actor)) return null;
  if (phase === 'draft' && !me.newcomer) {
    const free = view.position.tiles.filter(({ owner }) => owner === null).length;
    return (
      <p className="hint">
        You hold {countOf(me.tiles, 'tile')}, with {free} still free. The map lights up when it is your go.
      </p>
    );
  }
  if (phase !== 'battles') return null;

  const beaten = attempts
    .filter(({ player }) => player === actor)
    .map(({ loser }) => playerName(view, loser));
  const held = me.teamTiles;
  const unmet = stillToFight(view, me);
  return (
    <>
      {beaten.length > 0 && (
        <p>
          You beat {listOf([...new Set(beaten)])}: you have {countOf(beaten.length, 'roll')} for a tile when
          the round ends. <ClauseLink id="P17" />
        </p>
      )}
      <p className="hint">
        {me.side ? 'Your team holds' : 'You hold'} {countOf(held, 'tile')}
        {tilesToWin !== null && `, and it takes ${tilesToWin} to win`}.{' '}
        {mustFightEveryone &&
          tilesToWin !== null &&
          unmet.length > 0 &&
          `You have still to fight ${unmet.length > MOST_NAMED ? countOf(unmet.length, 'rival') : listOf(unmet.map(({ name }) => name))}. `}
        <ClauseLink id="P23" />
      </p>
    </>
  );
}
