import { battleNumber } from '../../../../engine/battles/ledger.ts';
import { offering } from '../../../../engine/contract/command.ts';
import { findPlayer, nameOf } from '../../../../engine/players/players.ts';
import { battleFields, idField } from '../../../../engine/validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { present } from '../../../../util/arrays.ts';
import { rowFor } from '../../../shared/rules/army-chart.ts';
import { oddsOf, rollConquest, type Assault, type Shield } from '../../../shared/rules/conquest.ts';
import { holds, namedTile, tilesOf, touchesAny, type Tile } from '../../../shared/rules/tiles.ts';
import { command } from '../command.ts';
import { placementFields } from '../map/placing.ts';
import { cannotPlace, everyPlacement, openings, type Openings } from '../map/supply.ts';
import { teamOf } from '../players/teams.ts';
import type { Attempt, State } from '../state.ts';
import { outOfTurn, outside } from '../turns.ts';

/** One for each of the player's wins that still has an attempt, oldest battle first. */
export function attemptsOf({ attempts }: State, player: string): Attempt[] {
  const byBattle = new Map(attempts.filter((one) => one.player === player).map((one) => [one.battle, one]));
  return [...byBattle.values()].sort((a, b) => battleNumber(a.battle) - battleNumber(b.battle));
}

/** The loser's tiles (P17), and those of any dropout (P24). */
export function targetsOf({ tiles, players }: State, { loser }: Attempt): Tile[] {
  const open = new Set([loser, ...players.filter(({ status }) => status === 'left').map(({ id }) => id)]);
  return tiles.filter(({ owner }) => owner !== null && open.has(owner));
}

/** P22. */
export function buildingSites({ tiles, options }: State, player: string): Openings | undefined {
  return options.building ? openings(tilesOf(tiles, player), tiles, options) : undefined;
}

/** P20: the tile's own generator if it has one, or else one on an adjacent tile of the same holder. */
function shieldOf(state: State, target: Tile): Shield | null {
  const holder = present(findPlayer(state, target.owner ?? ''), 'the holder of a target');
  const generators = tilesOf(state.tiles, holder.id).filter((tile) => holds(tile, 'shield-generator'));
  const row = rowFor(state.options.armyChart, holder);
  if (generators.includes(target)) return { reason: 'shield', figure: row.shieldOwn };
  return touchesAny(target, generators) ? { reason: 'adjacent shield', figure: row.shieldAdjacent } : null;
}

/** P29. */
function teamTiles({ options, tiles }: State, player: string): readonly Tile[] {
  const team = teamOf(options, player);
  return team.length === 1 ? tilesOf(tiles, player) : team.flatMap((member) => tilesOf(tiles, member));
}

function assaultOn(state: State, target: Tile, { player, moral }: Attempt): Assault {
  const earlierAttempts = state.attemptsMade.filter((id) => id === player).length;
  return {
    target,
    from: teamTiles(state, player),
    moral,
    earlierAttempts,
    shield: shieldOf(state, target),
  };
}

/** P27: attempts are made among the round's battles. */
export function conquersAtOnce({ phase, options }: State): boolean {
  return phase.name === 'battles' && options.conquest === 'immediate';
}

const NO_ATTEMPT = refuse('no-attempt', 'You have no attempt to make.', 'P27');

export function notTheirGo(state: State, player: string): Refusal | undefined {
  if (conquersAtOnce(state)) return attemptsOf(state, player).length > 0 ? undefined : NO_ATTEMPT;
  if (state.phase.name === 'battles')
    return refuse('wrong-phase', 'Attempts are made at the end of the round.', 'P17');
  return outside('attempts')(state) ?? outOfTurn(state, player, 'P18');
}

function namedAttempt(state: State, player: string, battle: string): Attempt | Refusal {
  const attempt = attemptsOf(state, player).find((one) => one.battle === battle);
  return attempt ?? refuse('no-attempt', 'You have no attempt left from that battle.', 'P17');
}

export const conquer = command({
  summary: 'Use the attempt from a battle won on one tile (P19).',
  givenBy: ['player'],
  fields: battleFields.extend({ tile: idField }),
  answers: 'go',
  barred: notTheirGo,
  prompt: (state, player) =>
    offering(
      attemptsOf(state, player).flatMap((attempt) =>
        targetsOf(state, attempt).map((tile) => ({
          battle: attempt.battle,
          tile: tile.id,
          ...oddsOf(assaultOn(state, tile, attempt), state.options),
        })),
      ),
    ),
  decide(state, { battle, tile: id }, player, dice) {
    const attempt = namedAttempt(state, player, battle);
    if (isRefusal(attempt)) return attempt;
    const tile = namedTile(state.tiles, id);
    if (isRefusal(tile)) return tile;
    if (tile.owner === null || !targetsOf(state, attempt).includes(tile)) {
      return refuse(
        'not-a-target',
        `That win earns an attempt on a tile of ${nameOf(state, attempt.loser)}’s.`,
        'P17',
      );
    }
    const roll = rollConquest(assaultOn(state, tile, attempt), state.options, dice);
    return [{ type: 'attempt-made', player, battle, tile: id, from: tile.owner, roll }];
  },
  examples: ({ choices }) => choices.map(({ battle, tile }) => ({ battle, tile })),
});

export const build = command({
  summary: 'Instead of an attempt, place a piece from the supply on an own tile that has none (P22).',
  givenBy: ['player'],
  fields: battleFields.extend(placementFields.shape),
  answers: 'go',
  barred: (state, player) =>
    state.options.building
      ? notTheirGo(state, player)
      : refuse('no-building', 'This campaign has no building.', 'P22'),
  prompt(state, player) {
    const sites = buildingSites(state, player);
    return sites && { battles: attemptsOf(state, player).map(({ battle }) => battle), ...sites };
  },
  decide(state, { battle, tile: id, piece }, player) {
    const attempt = namedAttempt(state, player, battle);
    if (isRefusal(attempt)) return attempt;
    const tile = namedTile(state.tiles, id);
    if (isRefusal(tile)) return tile;
    if (tile.owner !== player) return refuse('not-yours', 'You can build only on a tile of your own.', 'P22');
    return (
      cannotPlace(piece, tile, state.tiles, state.options) ?? [
        { type: 'piece-built', player, battle, tile: id, piece },
      ]
    );
  },
  examples: (prompt) =>
    prompt.battles.flatMap((battle) => everyPlacement(prompt).map((one) => ({ battle, ...one }))),
});
