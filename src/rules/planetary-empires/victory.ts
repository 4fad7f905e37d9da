import { noChoice } from '../../engine/command.ts';
import { bestBy, sum } from '../../engine/lists.ts';
import { stillIn } from '../../engine/players.ts';
import { countOf } from '../../engine/words.ts';
import { command, type Event } from './events.ts';
import { recordAgainst, stillToFight } from './meetings.ts';
import type { Commander, State } from './state.ts';
import { teamOf } from './teams.ts';
import { tilesOf } from './tiles.ts';
import { outside } from './turns.ts';

type Team = readonly Commander[];

const notUnderWay = outside('battles', 'attempts');

/** P29. Without that house rule, each player is a team of one. */
function teamsAmong({ options }: State, players: readonly Commander[]): Team[] {
  if (options.teams.length === 0) return players.map((player) => [player]);
  return players.flatMap((player) => {
    const members = teamOf(options, player.id);
    const team = members.length === 1 ? [player] : players.filter(({ id }) => members.includes(id));
    return team[0] === player ? [team] : [];
  });
}

function tilesHeld({ tiles }: State, team: Team): number {
  return sum(team.map(({ id }) => tilesOf(tiles, id).length));
}

/** P23: most tiles, then most wins against each other, then shared. */
function won(state: State, candidates: readonly Team[], reason: string): Event[] {
  const level = bestBy(candidates, (team) => tilesHeld(state, team));
  const wins = (player: Commander): number =>
    sum(level.flat().map(({ id }) => recordAgainst(player, id).won));
  const best = bestBy(level, (team) => sum(team.map(wins)));
  return [{ type: 'won', winners: best.flat().map(({ id }) => id), reason, clause: 'P23' }];
}

export function victory(state: State): Event[] | undefined {
  if (notUnderWay(state)) return undefined;
  const players = stillIn(state);
  const teams = teamsAmong(state, players);
  if (teams.length === 1)
    return won(state, teams, `the last ${players.length > 1 ? 'team' : 'player'} left in`);
  const { tilesToWin, mustFightEveryone } = state.options;
  if (tilesToWin === null) return undefined;
  const foughtAll = (team: Team): boolean =>
    !mustFightEveryone || team.every((player) => stillToFight(state, player).length === 0);
  const qualified = teams.filter((team) => tilesHeld(state, team) >= tilesToWin && foughtAll(team));
  if (qualified.length === 0) return undefined;
  const reason = `${countOf(tilesToWin, 'tile')} or more held${mustFightEveryone ? ', and every rival fought' : ''}`;
  return won(state, qualified, reason);
}

export const endCampaign = command({
  summary: 'End the campaign now. Most tiles wins (P23).',
  givenBy: ['organiser'],
  ...noChoice,
  barred: notUnderWay,
  decide(state) {
    // P24: there will be no end of round, so those who have dropped out leave now.
    const staying = state.players.filter(({ status }) => status === 'playing');
    return won(state, teamsAmong(state, staying), 'most tiles when the organiser called time');
  },
});
