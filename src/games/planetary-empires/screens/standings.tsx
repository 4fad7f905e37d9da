import type { ReactNode } from 'react';
import { areAllies } from '../../../engine/vocabulary/allies.ts';
import { capitalised, countOf, listOf, recordInWords } from '../../../util/text.ts';
import { Ranking, StandingCard } from '../../../web/campaign/standings.tsx';
import { Hint } from '../../../web/ui/clause.tsx';
import { PIECES, wordFor } from '../../shared/vocabulary/tiles.ts';
import type { Standing } from '../rules/views/view.ts';
import { stillToFight } from './battles/rivals.ts';
import { PieceIcon } from './icons.tsx';
import { useView } from './seat-context.ts';

export function Standings(): ReactNode {
  const { players, tilesToWin, mustFightEveryone, teams } = useView();
  const goal = tilesToWin ?? Math.max(1, ...players.map(({ teamTiles }) => teamTiles));
  const toWin =
    tilesToWin === null
      ? 'Most tiles wins when the organiser calls time.'
      : `To win, hold ${countOf(tilesToWin, 'tile')}${teams.length > 0 ? ' as a team' : ''}${mustFightEveryone ? ' and have fought everybody' : ''}.`;
  return (
    <>
      <Hint advice={[toWin, 'P23']} />
      <Ranking
        rows={players}

        card={(player) => <PlayerStanding player={player} goal={goal} />}
      />
    </>
  );
}

function PlayerStanding({ player, goal }: { readonly player: Standing; readonly goal: number }): ReactNode {
  const view = useView();
  const { id, armyName, chartRow, status, tiles, teamTiles: together, pieces } = player;
  const mates = view.players.filter(
    (other) => other.id !== id && ![status, other.status].includes('left') && areAllies(player, other),
  );
  const toFight = stillToFight(view, player);
  const attempts = view.attempts.filter((attempt) => attempt.player === id).length;
  return (
    <StandingCard
      holder={player}
      about={chartRow === armyName ? armyName : `${armyName} (on the chart as ${chartRow})`}
      note={status === 'leaving' && 'leaves when the round ends'}
      score={[tiles, 'tile']}
      share={[together, goal]}
    >
      <p className="facts">
        {PIECES.map((piece) => (
          <span
            key={piece}
            role="img"
            aria-label={countOf(pieces[piece], wordFor(piece))}
            title={wordFor(piece)}
          >
            <PieceIcon piece={piece} /> {pieces[piece]}
          </span>
        ))}
        <span className="hint">{capitalised(recordInWords(player))}</span>
      </p>
      {mates.length > 0 && (
        <p className="hint">
          In a team with {listOf(mates.map(({ name }) => name))}: {countOf(together, 'tile')} together.
        </p>
      )}
      {status !== 'left' && view.players.length > 1 && (
        <StillToFight
          names={toFight.map(({ name }) => name)}
          aside={attempts > 0 && view.winners.length === 0 && ` ${countOf(attempts, 'attempt')} in hand.`}
        />
      )}
    </StandingCard>
  );
}

/** A longer list of rivals is folded away. */
const MOST_NAMES = 8;

function StillToFight({
  names,
  aside,
}: {
  readonly names: readonly string[];
  readonly aside: ReactNode;
}): ReactNode {
  if (names.length > MOST_NAMES) {
    return (
      <details className="hint rivals">
        <summary>
          Still to fight {countOf(names.length, 'rival')}.{aside}
        </summary>
        {listOf(names)}.
      </details>
    );
  }
  return (
    <p className="hint">
      {names.length > 0 ? `Still to fight ${listOf(names)}.` : 'Has fought everybody.'}
      {aside}
    </p>
  );
}
