import type { OwnRules } from '../../../engine/contract/define-rule-set.ts';
import { rowFor, rowForName, type ArmyChart } from '../../shared/rules/army-chart.ts';
import { bareGround } from '../../shared/rules/tiles.ts';
import { MAIN_MAP } from '../../shared/vocabulary/tiles.ts';
import { EVENTS, terms, type OwnEvent } from './events.ts';
import { setupSchema, type Setup } from './setup.ts';
import type { Commander, State } from './state.ts';
import { position } from './views/view.ts';

/** A script names a player's row only where the army's name would lead to another. */
function inScript(chart: ArmyChart, player: Commander): Setup['players'][number] {
  const { id, name, army } = player;
  const used = rowFor(chart, player);
  if (used === rowForName(chart, army)) return { id, name, army };
  return { id, name, army, row: Object.keys(chart).find((row) => chart[row] === used) };
}

export const archive: OwnRules<State, OwnEvent, Setup>['archive'] = {
  setup: setupSchema,
  events: EVENTS,
  terms,
  // Those who have left are named too, since they may hold tiles still (P24).
  script: (state) => ({
    players: state.players.map((player) => inScript(state.options.armyChart, player)),
    ...(state.tiles.length > 0 && state.players.length > 1 && { position: position(state) }),
  }),
  ground: (state) =>
    state.tiles.length > 0
      ? {
          tiles: state.tiles.map((tile) => ({
            ...bareGround(tile),
            ...(tile.map !== MAIN_MAP && { map: tile.map }),
          })),
        }
      : undefined,
};
