import { noChoice } from '../../engine/command.ts';
import { bestBy, sum } from '../../engine/lists.ts';
import { countOf } from '../../engine/words.ts';
import { command, type Event } from './events.ts';
import { recordAgainst, stillToFight } from './meetings.ts';
import type { Commander, State } from './state.ts';
import { tilesOf } from './tiles.ts';
import { outside, stillIn } from './turns.ts';

const notUnderWay = outside('battles', 'attempts');

/** P23: most tiles, then most wins against each other, then shared. */
function won({ tiles }: State, candidates: readonly Commander[], reason: string): Event[] {
  const level = bestBy(candidates, ({ id }) => tilesOf(tiles, id).length);
  const best = bestBy(level, (player) => sum(level.map(({ id }) => recordAgainst(player, id).won)));
  return [{ type: 'won', winners: best.map(({ id }) => id), reason, clause: 'P23' }];
}

export function victory(state: State): Event[] | undefined {
  if (notUnderWay(state)) return undefined;
  const players = stillIn(state);
  if (players.length === 1) return won(state, players, 'the last player left in');
  const { tilesToWin } = state.options;
  if (tilesToWin === null) return undefined;
  const qualified = players.filter(
    (player) =>
      tilesOf(state.tiles, player.id).length >= tilesToWin && stillToFight(state, player).length === 0,
  );
  const reason = `${countOf(tilesToWin, 'tile')} or more held, and every rival fought`;
  return qualified.length > 0 ? won(state, qualified, reason) : undefined;
}

export const endCampaign = command({
  summary: 'End the campaign now. Most tiles wins (P23).',
  givenBy: ['organiser'],
  ...noChoice,
  barred: notUnderWay,
  decide(state) {
    // P24: there will be no end of round, so those who have dropped out leave now.
    const staying = state.players.filter(({ status }) => status === 'playing');
    return won(state, staying, 'most tiles when the organiser called time');
  },
});
