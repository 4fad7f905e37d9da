import { z } from 'zod';
import { NOTHING_PLAYED } from '../../../engine/log/state.ts';
import { strangerTo } from '../../../engine/players/players.ts';
import {
  distinctIds,
  idField,
  nameField,
  playerFields,
  playerList,
  roundField,
} from '../../../engine/validation/fields.ts';
import { addProblems } from '../../../engine/validation/problems.ts';
import type { Problem } from '../../../engine/validation/refusal.ts';
import { withRow } from '../../shared/rules/army-chart.ts';
import { tileField, tileFrom, tileList } from '../../shared/rules/tiles.ts';
import { optionsSchema } from './options.ts';
import { flawInTeams, withTeams } from './players/teams.ts';
import type { Commander, State } from './state.ts';

export const positionSchema = z.strictObject({
  round: roundField.optional(),
  tiles: tileList(tileField).superRefine(distinctIds('tile')),
  fought: z
    .array(z.tuple([idField, idField]).readonly())
    .readonly()
    .default([]),
});

export type GivenPosition = z.output<typeof positionSchema>;

/** What is wrong with a position for these players. */
export function flawsIn(
  { tiles, fought }: GivenPosition,
  players: readonly { readonly id: string }[],
): Problem[] {
  const stranger = strangerTo(players);
  return [
    ...tiles.flatMap(({ owner }, index) => stranger(owner, 'tiles', index, 'owner')),
    ...fought.flatMap((pair, index) => [
      ...pair.flatMap((id, place) => stranger(id, 'fought', index, place)),
      ...(pair[0] === pair[1]
        ? [{ path: ['position', 'fought', index], message: 'Nobody fights themselves' }]
        : []),
    ]),
  ];
}

export const setupSchema = z
  .strictObject({
    options: optionsSchema.prefault({}),
    players: playerList(
      z.strictObject({
        ...playerFields,
        row: nameField
          .optional()
          .describe('The id of a row of the army chart, if not the one that the army’s name leads to.'),
      }),
    ),
    position: positionSchema.nullish(),
  })
  .superRefine(({ options, players, position }, context) => {
    const complain = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', path, message });
    const flaw = flawInTeams(options, players);
    if (flaw !== undefined) complain(flaw, 'options', 'teams');
    players.forEach(({ row }, index) => {
      if (row !== undefined && !Object.hasOwn(options.armyChart, row))
        complain(`The army chart has no row “${row}” (P16)`, 'players', index, 'row');
    });
    if (!position) return;
    if (players.length < 2) complain('A campaign under way needs two players (P1)', 'players');
    addProblems(context, flawsIn(position, players));
  });

export type Setup = z.output<typeof setupSchema>;

/** The set-up is stored, so it spells out each player's row: a name that Warmap learns later must not change it. */
export const newSetupSchema = setupSchema.transform((setup): Setup => ({
  ...setup,
  players: setup.players.map((player) => withRow(setup.options.armyChart, player)),
}));

export function start({ options, players, position }: Setup): State {
  const seated = players.map(({ id, name = id, army, row }): Commander => ({
    id,
    name,
    army,
    row,
    status: 'playing',
    newcomer: false,
  }));
  return withTeams({
    ...NOTHING_PLAYED,
    options,
    players: seated,
    metBefore: position?.fought ?? [],
    round: position?.round ?? 1,

    phase: { name: position ? 'battles' : 'muster' },
    tiles: position?.tiles.map(tileFrom) ?? [],
    removedTiles: [],
    draft: null,
    attempts: [],
    spoils: [],
    attemptsMade: [],
    rewardsUsed: [],
    keptSheets: [],
  });
}
