import { findPlayer, nameOf } from '../../../../engine/players/players.ts';
import { battleFields } from '../../../../engine/validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { present } from '../../../../util/arrays.ts';
import { rowFor } from '../../../shared/rules/army-chart.ts';
import { attemptsOf, conquerCommand, type Attempt } from '../../../shared/rules/attempts.ts';
import type { Shield } from '../../../shared/rules/conquest.ts';
import { holds, namedTile, tilesOf, touchesAny, type Tile } from '../../../shared/rules/tiles.ts';
import { command } from '../command.ts';
import type { OwnEvent } from '../events.ts';
import { placementFields } from '../map/placing.ts';
import { cannotPlace, everyPlacement, openings, type Openings } from '../map/supply.ts';
import type { State } from '../state.ts';
import { outOfTurn, outside } from '../turns.ts';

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
function teamTiles(state: State, player: string): readonly Tile[] {
  const side = findPlayer(state, player)?.side;
  if (side === undefined) return tilesOf(state.tiles, player);
  return state.players.filter((one) => one.side === side).flatMap(({ id }) => tilesOf(state.tiles, id));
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

const NO_SUCH_ATTEMPT = refuse('no-attempt', 'You have no attempt left from that battle.', 'P17');

export const conquer = conquerCommand<State, OwnEvent, object>({
  summary: 'Use the attempt from a battle won on one tile (P19).',
  answers: 'go',
  barred: notTheirGo,
  noAttempt: NO_SUCH_ATTEMPT,
  ground: ({ tiles }) => ({ tiles, place: {} }),
  targets: targetsOf,
  notATarget: (state, { loser }) =>
    refuse('not-a-target', `That win earns an attempt on a tile of ${nameOf(state, loser)}’s.`, 'P17'),
  approach: (state, { player }, target) => ({
    from: teamTiles(state, player),
    shield: shieldOf(state, target),
  }),
  made: ({ player, battle }, { id, owner }, roll) => ({
    type: 'attempt-made',
    player,
    battle,
    tile: id,
    from: present(owner, 'a holder'),
    roll,
  }),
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
    if (!attemptsOf(state, player).some((one) => one.battle === battle)) return NO_SUCH_ATTEMPT;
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
