import { setOptionsCommand } from '../../../../engine/editing/options.ts';
import { changeArmyCommand } from '../../../../engine/players/army-change.ts';
import { joinCommand, joinFields } from '../../../../engine/players/joining.ts';
import { playerFields } from '../../../../engine/validation/fields.ts';
import { refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { countOf } from '../../../../util/text.ts';
import { rowFor, rowForName, withRow } from '../../../shared/rules/army-chart.ts';
import type { OwnEvent } from '../events.ts';
import { overSupply } from '../map/supply.ts';
import { optionsSchema } from '../options.ts';
import type { State } from '../state.ts';
import { founders, inMuster, outside } from '../turns.ts';
import { flawInTeams } from './teams.ts';

/** How many tiles the first map may have. */
export interface MapSizes {
  readonly fewest: number;
  readonly most: number;
}

/** P1. Until enough players have joined, the sizes are those for the fewest allowed. */
export function mapSizes(state: State): MapSizes {
  const { minPlayers, minTilesPerPlayer, maxTilesPerPlayer } = state.options;
  const players = Math.max(minPlayers, founders(state).length);
  const tiles = (each: number): number => Math.min(players * each, LIMITS.tiles);
  return { fewest: tiles(minTilesPerPlayer), most: tiles(maxTilesPerPlayer) };
}

export function tooFewPlayers(state: State): Refusal | undefined {
  const { minPlayers } = state.options;
  if (founders(state).length >= minPlayers) return undefined;
  return refuse('too-few-players', `A campaign needs ${countOf(minPlayers, 'player')}.`, 'P1');
}

export function wrongSize(state: State, size: number): Refusal | undefined {
  const { fewest, most } = mapSizes(state);
  if (size >= fewest && size <= most) return undefined;
  const need = `${countOf(founders(state).length, 'player')} need ${fewest === most ? '' : `${fewest} to `}${most} tiles`;
  return refuse('wrong-size', size === 0 ? 'Make a map first.' : `${need}, and this map has ${size}.`, 'P1');
}

/** Why the campaign cannot yet start on the map that it has. */
export function notReady(state: State): Refusal | undefined {
  return (
    outside('muster')(state) ??
    tooFewPlayers(state) ??
    wrongSize(state, state.tiles.length) ??
    overSupply(state.tiles, state.options)
  );
}

export const join = joinCommand({
  summary: 'Join the campaign. Whoever joins after play has begun is a newcomer (P25).',
  fields: joinFields,
  offer: ({ options }: State) => ({ armies: Object.values(options.armyChart).map(({ name }) => name) }),
  joined: (state, player): OwnEvent[] => [
    { type: 'joined', player: withRow(state.options.armyChart, player), newcomer: !inMuster(state) },
  ],
  examples: ({ armies }, name) => armies.map((army) => ({ name, army })),
});

export const changeArmy = changeArmyCommand<State, string, OwnEvent>({
  armyField: playerFields.army,
  armies: ({ options }) => ({
    armies: Object.values(options.armyChart).map(({ name }) => ({ army: name, name })),
    only: false,
  }),
  inMuster,
  betterMatch({ options: { armyChart } }, player) {
    const matched = rowForName(armyChart, player.army);
    return matched === rowFor(armyChart, player) ? undefined : matched.name;
  },
  changed: ({ options }, event) => [withRow(options.armyChart, event)],
});

export const setOptions = setOptionsCommand<State>(optionsSchema, ({ players }, options) => {
  const flaw = flawInTeams(options, players);
  return flaw === undefined ? undefined : refuse('bad-teams', `${flaw}.`, 'P29');
});
