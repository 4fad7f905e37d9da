import { z } from 'zod';
import { distinctIds, idField, playerFields, playerList } from '../../engine/fields.ts';
import { NO_BATTLES } from '../../engine/ledger.ts';
import { afterMeeting } from './meetings.ts';
import { optionsSchema } from './options.ts';
import type { Commander, State } from './state.ts';
import { flawInTeams } from './teams.ts';
import { tileField, tileFrom, tileList } from './tiles.ts';

const positionSchema = z.strictObject({
  tiles: tileList(tileField).superRefine(distinctIds('tile')),
  fought: z.array(z.tuple([idField, idField])).default([]),
});

export const setupSchema = z
  .strictObject({
    options: optionsSchema.prefault({}),
    players: playerList(z.strictObject(playerFields)),
    position: positionSchema.nullish(),
  })
  .superRefine(({ options, players, position }, context) => {
    const complain = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', path, message });
    const flaw = flawInTeams(options, players);
    if (flaw !== undefined) complain(flaw, 'options', 'teams');
    if (!position) return;
    const checkPlayer = (id: string, ...path: (string | number)[]): void => {
      if (!players.some((player) => player.id === id))
        complain(`“${id}” is not one of the players`, 'position', ...path);
    };
    if (players.length < 2) complain('A campaign under way needs two players (P1)', 'players');
    position.tiles.forEach(({ owner }, index) => {
      if (owner) checkPlayer(owner, 'tiles', index, 'owner');
    });
    position.fought.forEach((pair, index) => {
      pair.forEach((id, place) => checkPlayer(id, 'fought', index, place));
      if (pair[0] === pair[1]) complain('Nobody fights themselves', 'position', 'fought', index);
    });
  });

export type Setup = z.output<typeof setupSchema>;

export function start({ options, players, position }: Setup): State {
  const seated = players.map(({ id, name = id, army }) =>
    (position?.fought ?? []).reduce<Commander>((player, pair) => afterMeeting(player, pair, null), {
      id,
      name,
      army,
      status: 'playing',
      newcomer: false,
      meetings: [],
    }),
  );
  return {
    options,
    players: seated,
    round: 1,
    winners: [],
    proposals: [],
    battles: NO_BATTLES,
    phase: { name: position ? 'battles' : 'muster' },
    tiles: position?.tiles.map(tileFrom) ?? [],
    draft: null,
    attempts: [],
    attemptsMade: [],
    rewardsUsed: [],
    keptSheets: [],
  };
}
