import { endCampaignCommand } from '../../../../engine/battles/ending.ts';
import type { CoreEvent } from '../../../../engine/log/events.ts';
import { stillIn } from '../../../../engine/players/players.ts';
import { bySide } from '../../../../engine/players/sides.ts';
import { bestBy } from '../../../../util/arrays.ts';
import { countOf } from '../../../../util/text.ts';
import { stillToFight } from '../battles/meetings.ts';
import type { Event } from '../command.ts';
import type { State } from '../state.ts';
import { outside } from '../turns.ts';
import { tilesHeld, winsAgainst, type Team } from './ranking.ts';

const notUnderWay = outside('battles', 'attempts');

/** P23: most tiles, then most wins against each other, then shared. `onTiles` is added if tiles decide among several. */
function won(state: State, candidates: readonly Team[], reason: string, onTiles = ''): CoreEvent<never>[] {
  const level = bestBy(candidates, (team) => tilesHeld(state, team));
  const best = bestBy(level, (team) => winsAgainst(state, level, team));
  const tieBreak = (): string => {
    if (best.length > 1) return '; level on tiles and on wins against each other, so the win is shared';
    if (level.length > 1) return '; level on tiles, the most wins against each other';
    return candidates.length > 1 ? onTiles : '';
  };
  const winners = best.flat().map(({ id }) => id);
  return [{ type: 'won', winners, reason: reason + tieBreak(), clause: 'P23' }];
}

export function victory(state: State): Event[] | undefined {
  if (notUnderWay(state)) return undefined;
  const players = stillIn(state);
  const teams = bySide(players);
  if (teams.length === 1)
    return won(state, teams, `the last ${players.length > 1 ? 'team' : 'player'} left in`);
  const { tilesToWin, mustFightEveryone } = state.options;
  if (tilesToWin === null) return undefined;
  const foughtAll = (team: Team): boolean =>
    !mustFightEveryone || team.every((player) => stillToFight(state, player).length === 0);
  const qualified = teams.filter((team) => tilesHeld(state, team) >= tilesToWin && foughtAll(team));
  if (qualified.length === 0) return undefined;
  const reason = `${countOf(tilesToWin, 'tile')} or more held${mustFightEveryone ? ', and every rival fought' : ''}`;
  return won(state, qualified, reason, '; of those who had done so, the most tiles');
}

export const endCampaign = endCampaignCommand<State>({
  summary: 'End the campaign now. Most tiles wins (P23).',

  barred: notUnderWay,
  won(state) {
    // P24: there will be no end of round, so those who have dropped out leave now.
    const staying = state.players.filter(({ status }) => status === 'playing');
    return won(state, bySide(staying), 'most tiles when the organiser called time');
  },
});
