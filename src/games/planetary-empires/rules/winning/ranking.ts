import type { Holding, Standings } from '../../../../engine/contract/standings.ts';
import { stillIn } from '../../../../engine/players/players.ts';
import { bySide } from '../../../../engine/players/sides.ts';
import { recordOf } from '../../../../engine/records/records.ts';
import { groupBy, sum } from '../../../../util/arrays.ts';
import { countOf, recordInWords } from '../../../../util/text.ts';
import { tilesOf } from '../../../shared/rules/tiles.ts';
import type { Commander, State } from '../state.ts';

/** P29. Without that house rule, each player is a team of one. */
export type Team = readonly Commander[];

export function tilesHeld({ tiles }: Pick<State, 'tiles'>, team: Team): number {
  return sum(team.map(({ id }) => tilesOf(tiles, id).length));
}

/** P23's tie-break: a team's wins against the teams that it is level with. */
export function winsAgainst(state: Pick<State, 'records'>, level: readonly Team[], team: Team): number {
  const rivals = level.flat();
  return sum(
    team.map(({ id }) => {
      const { against, won } = recordOf(state, id);
      return won === 0 ? 0 : sum(rivals.map((rival) => against.get(rival.id)?.won ?? 0));
    }),
  );
}

/** What P23 ranks a player by. Both figures are the team's. */
export interface Rank {
  readonly teamTiles: number;
  readonly tieBreakWins: number;
}

/** By player. One who has left is in no team and in no tie. */
export function ranksOf(state: Pick<State, 'players' | 'tiles' | 'records'>): (player: Commander) => Rank {
  const teams = bySide(stillIn(state));
  const ranks = new Map<Commander, Rank>();
  for (const [teamTiles, level] of groupBy(teams, (team) => tilesHeld(state, team))) {
    for (const team of level) {
      const rank = { teamTiles, tieBreakWins: winsAgainst(state, level, team) };
      for (const player of team) ranks.set(player, rank);
    }
  }
  return (player) => ranks.get(player) ?? { teamTiles: tilesHeld(state, [player]), tieBreakWins: 0 };
}

/** P23: tiles, then wins against each other. */
export function standings(state: State): Standings {
  const rankOf = ranksOf(state);
  const holders = state.players.map((player): Holding => {
    const { id } = player;
    const { teamTiles, tieBreakWins } = rankOf(player);
    return {
      id,
      count: tilesOf(state.tiles, id).length,
      scores: [teamTiles, tieBreakWins],
      ...(state.sides.length > 0 && {
        record: `${countOf(teamTiles, 'team tile')} · ${recordInWords(recordOf(state, id))}`,
        deciders: [{ unit: 'team tile', count: teamTiles }],
      }),
    };
  });
  return { unit: 'tile', holders };
}
