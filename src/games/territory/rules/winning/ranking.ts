import type { Holding, Standings } from '../../../../engine/contract/standings.ts';
import { nameOf, stillIn } from '../../../../engine/players/players.ts';
import { bySide } from '../../../../engine/players/sides.ts';
import { recordOf } from '../../../../engine/records/records.ts';
import { unlessRuleFails } from '../../../../engine/validation/refusal.ts';
import { rankBy, sum, times, unique } from '../../../../util/arrays.ts';
import { memoize } from '../../../../util/memoize.ts';
import { capitalised, countOf, recordInWords } from '../../../../util/text.ts';
import { tallyOf } from '../effects/tallies.ts';
import { fractionOf } from '../formulas/evaluating.ts';
import { scopeOf } from '../formulas/scope.ts';
import { hasSides, holderOf, holdersIn, landOf } from '../map/land.ts';
import { cite, packOf, scoresLand, scoreUnit } from '../pack/pack.ts';
import type { Commander, State } from '../state.ts';

/** Those who win together: a side's players, a team's (P29), or one player. */
export type Team = readonly Commander[];

export function holdersOfTeam(state: State, team: Team): string[] {
  return unique(team.map(({ id }) => holderOf(state, id)));
}

export function scoreOf(
  state: State,
  holders: readonly string[],
  formula = packOf(state).ending.score,
): number {
  const shared = scopeOf(state);
  return (
    Math.round(
      100 * sum(holders.map((me) => fractionOf(formula, { ...shared, me }, cite(state, 'victory')))),
    ) / 100
  );
}

/** The last tie-break: a team's wins against the teams that it is level with. */
function winsAgainst(state: State, level: readonly Team[], team: Team): number {
  const rivals = level.flatMap((other) => holdersOfTeam(state, other));
  return sum(
    holdersOfTeam(state, team).map((id) => {
      const { against, won } = recordOf(state, id);
      return won === 0 ? 0 : sum(rivals.map((rival) => against.get(rival)?.won ?? 0));
    }),
  );
}

/** What the ending ranks a team by. */
export interface Rank {
  readonly team: Team;
  /** Its score, and then the pack's tie-breaks. */
  readonly scores: readonly number[];
  readonly tieBreakWins: number;
}

/** Level teams are together, and the best come first. */
export function ranksOf(state: State, teams: readonly Team[], value = scoreOf): Rank[][] {
  const { score, tieBreaks } = packOf(state).ending;
  const scored = teams.map((team) => ({
    team,
    scores: [score, ...tieBreaks].map((formula) => value(state, holdersOfTeam(state, team), formula)),
  }));
  return times(1 + tieBreaks.length, Number)
    .reduce(
      (levels, index) => levels.flatMap((tied) => rankBy(tied, ({ scores }) => scores[index] ?? 0)),
      [scored],
    )
    .map((tied) =>
      tied.map((one) => ({
        ...one,
        tieBreakWins: winsAgainst(
          state,
          tied.map(({ team }) => team),
          one.team,
        ),
      })),
    );
}

/** A score that cannot be worked out is shown as 0, so that the organiser can reach the page and mend it. */
const shownScore: typeof scoreOf = (...asked) =>
  unlessRuleFails(
    () => scoreOf(...asked),
    () => 0,
  );

/** By holder. One who has left is in no team and in no tie. */
export const ranksByHolder = memoize((state: State): ((holder: string) => Omit<Rank, 'team'>) => {
  const ranks = new Map(
    ranksOf(state, bySide(stillIn(state)), shownScore)
      .flat()
      .flatMap((rank) => holdersOfTeam(state, rank.team).map((id) => [id, rank] as const)),
  );
  const { score, tieBreaks } = packOf(state).ending;
  return (holder) =>
    ranks.get(holder) ?? {
      scores: [score, ...tieBreaks].map((formula) => shownScore(state, [holder], formula)),
      tieBreakWins: 0,
    };
});

export function standings(state: State): Standings {
  const pack = packOf(state);
  const { word } = pack.board;
  const inTeams = state.sides.length > 0 && !hasSides(state);
  const unit = scoresLand(pack) ? (inTeams ? `team ${word}` : undefined) : scoreUnit(pack);
  const tallies = pack.tallies.filter(({ on }) => on === 'player' || on === 'side');
  const holders = holdersIn(state).map(({ id }): Holding => {
    const { scores, tieBreakWins } = ranksByHolder(state)(id);
    const [score = 0] = scores;
    const [count, record] = [landOf(state, id).length, recordOf(state, id)];
    return {
      id,
      count,
      scores: [...scores, tieBreakWins],
      ...(unit !== undefined && {
        record: `${countOf(score, unit)} · ${recordInWords(record)}`,
        deciders: [{ unit, count: score }],
      }),
      cells: [
        ...(hasSides(state) ? [nameOf(state, id)] : []),
        ...(scoresLand(pack) ? [] : [score]),
        count,
        record.won,
        record.drawn,
        record.lost,
      ],
    };
  });
  const headings = [
    ...(hasSides(state) ? ['Side'] : []),
    ...(scoresLand(pack) ? [] : ['Score']),
    capitalised(`${word}s`),
    'Won',
    'Drawn',
    'Lost',
    ...tallies.map(({ name }) => name),
  ];
  return {
    unit: word,
    holders,
    headings,
    ownCells: (player) => tallies.map((tally) => tallyOf(state, tally, player, null)),
  };
}
