import { z } from 'zod';
import { NOTHING_PLAYED } from '../../../engine/log/state.ts';
import { playerFields, playerList } from '../../../engine/validation/fields.ts';
import { addProblems } from '../../../engine/validation/problems.ts';
import { ARMY_NAMES, SIDE_NAMES } from '../vocabulary/terms.ts';
import { armyField, SIDE_OF, sideField, sidesIn, withSides } from './armies/armies.ts';
import { listField, registered, unfitList } from './armies/detachments.ts';
import { tidied } from './map/field.ts';
import { LAND_BRIDGE } from './map/land-bridge.ts';
import { landSchema, withDepots } from './map/land.ts';
import { flawsIn, NO_TYRANIDS, positionSchema, tooManyCounters } from './map/position.ts';
import { optionsSchema } from './options.ts';
import type { State } from './state.ts';

const playerSchema = z.strictObject({
  ...playerFields,
  army: armyField,
  side: sideField.optional(),
  list: listField.default([]),
});

export const storedSetupSchema = z
  .strictObject({
    options: optionsSchema.prefault({}),
    players: playerList(playerSchema),
    position: positionSchema.nullish(),
    map: landSchema.optional().describe('The map to start on, where there is no position.'),
  })
  .superRefine(({ options, players, position }, context) => {
    const complain = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', path, message });
    players.forEach(({ army, side = SIDE_OF[army], list }, index) => {
      if (side !== SIDE_OF[army])
        complain(`${ARMY_NAMES[army]} fight for ${SIDE_NAMES[SIDE_OF[army]]} (G1)`, 'players', index, 'side');
      if (!sidesIn(options).includes(side)) complain(NO_TYRANIDS, 'players', index, 'army');
      const unfit = unfitList(registered(list), options.listPoints);
      if (unfit) complain(unfit.message, 'players', index, 'list');
    });
    if (position) addProblems(context, flawsIn(position, options));
  })
  // The set-up is stored, so it spells out the map: a later default must not change this campaign's.
  .transform(({ options, players, position, map = LAND_BRIDGE }) => {
    if (!position) return { options, players, map, position };
    const { round, forces, ...land } = position;
    return { options, players, map: withDepots(land, sidesIn(options)), position: { round, forces } };
  });

export const setupSchema = storedSetupSchema.superRefine(({ position }, context) =>
  addProblems(context, position ? tooManyCounters(position) : []),
);

export type Setup = z.output<typeof setupSchema>;

export function start({ options, players, map, position }: Setup): State {
  return withSides({
    ...NOTHING_PLAYED,
    options,
    players: players.map(({ id, name = id, army, list }) => ({
      id,
      name,
      army,
      side: SIDE_OF[army],
      status: 'playing',
      list: registered(list),
    })),

    round: position?.round ?? 1,

    field: {
      land: map,
      forces: Object.fromEntries(
        Object.entries(position?.forces ?? {}).map(([side, counters]) => [side, tidied(counters)]),
      ),
    },
    step: position ? 'initiative' : 'muster',
    toGo: [],
    initiative: [],
    aftermath: null,
    lastBattle: null,
    interrupted: null,
  });
}
