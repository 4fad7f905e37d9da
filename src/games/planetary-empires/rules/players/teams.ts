import { firstRepeat } from '../../../../util/arrays.ts';
import type { Options } from '../options.ts';
import type { State } from '../state.ts';

/** P29: each team is a side, whose players hold their own tiles. */
export function withTeams(state: State): State {
  const { teams } = state.options;
  const sides = teams.map((_, index) => ({
    id: `team ${index + 1}`,
    name: `Team ${index + 1}`,
    holdsTogether: false,
  }));
  const players = state.players.map((player) => ({
    ...player,
    side: sides[teams.findIndex((team) => team.includes(player.id))]?.id,
  }));
  return { ...state, sides, players };
}

/** What is wrong with teams made of these players. */
export function flawInTeams(
  { teams }: Options,
  players: readonly { readonly id: string }[],
): string | undefined {
  const members = teams.flat();
  const stranger = members.find((member) => !players.some(({ id }) => id === member));
  if (stranger !== undefined) return `“${stranger}” is in a team, and is not one of the players`;
  if (firstRepeat(members, String) >= 0) return 'A player can be in one team only';
  return teams.some((team) => team.length === players.length) ? 'A team needs somebody to fight' : undefined;
}
