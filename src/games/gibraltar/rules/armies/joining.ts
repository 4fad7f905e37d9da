import { z } from 'zod';
import { noChoice, type Decision } from '../../../../engine/contract/command.ts';
import { generatorDice } from '../../../../engine/dice/dice.ts';
import { setOptionsCommand } from '../../../../engine/editing/options.ts';
import { changeArmyCommand } from '../../../../engine/players/army-change.ts';
import { joinCommand, joinFields } from '../../../../engine/players/joining.ts';
import { dropOutCommand } from '../../../../engine/players/leaving.ts';
import { playersOn } from '../../../../engine/players/sides.ts';
import { seedField } from '../../../../engine/validation/fields.ts';
import { refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { ARMIES, ARMY_NAMES, SIDE_NAMES, type Army, type Side } from '../../vocabulary/terms.ts';
import { command, type Event } from '../command.ts';
import type { OwnEvent } from '../events.ts';
import { LAND_BRIDGE } from '../map/land-bridge.ts';
import { landSchema, unfitLand, withDepots, type Land } from '../map/land.ts';
import { randomLand } from '../map/random-land.ts';
import { optionsSchema } from '../options.ts';
import type { State } from '../state.ts';
import { inMuster, outside } from '../turns.ts';
import { armyField, SIDE_OF, sideField, sidesIn } from './armies.ts';

function noSuchSide({ options }: State, side: Side): Refusal | undefined {
  return sidesIn(options).includes(side)
    ? undefined
    : refuse('wrong-side', 'This campaign has no Tyranids.', 'G4');
}

export const join = joinCommand({
  summary: 'Join the side of your army, at any time (G2).',
  fields: joinFields.extend({ army: armyField, side: sideField.optional() }),
  offer: ({ options }: State) => ({
    armies: ARMIES.map((army) => ({ army, side: SIDE_OF[army] })).filter(({ side }) =>
      sidesIn(options).includes(side),
    ),
  }),
  joined(state, player, { army, side = SIDE_OF[army] }): Decision<OwnEvent> {
    if (side !== SIDE_OF[army])
      return refuse('wrong-side', `${ARMY_NAMES[army]} fight for ${SIDE_NAMES[SIDE_OF[army]]}.`, 'G1');
    return noSuchSide(state, side) ?? [{ type: 'joined', player: { ...player, army, side } }];
  },
  examples: ({ armies }, name) => armies.map(({ army }) => ({ name, army })),
});

export const changeArmy = changeArmyCommand<State, Army, OwnEvent>({
  armyField,
  armies: ({ options }) => ({
    armies: ARMIES.filter((army) => sidesIn(options).includes(SIDE_OF[army])).map((army) => ({
      army,
      name: `${ARMY_NAMES[army]}, for ${SIDE_NAMES[SIDE_OF[army]]}`,
    })),
    only: true,
  }),
  inMuster,
  // An army decides its player's side and allies, and a battle has been prepared on those.
  barred: ({ step }) =>
    step === 'battle'
      ? refuse('wrong-phase', 'No army changes until the battle has a result.', 'G23')
      : undefined,
  changed: (state, event) =>
    noSuchSide(state, SIDE_OF[event.army]) ?? [{ ...event, side: SIDE_OF[event.army] }],
});

export const dropOut = dropOutCommand<State, OwnEvent>({
  summary: 'Leave the campaign at once. The side plays on (G2).',
  clause: 'G2',
  leaves: (_state, player) => [{ type: 'dropped-out', player }],
});

export const setOptions = setOptionsCommand<State>(
  () => optionsSchema,
  (state, { tyranids }) => {
    if (tyranids === state.options.tyranids) return undefined;
    if (state.step !== 'muster')
      return refuse('wrong-phase', 'The sides are fixed once deployment has begun.', 'G4');
    return playersOn(state, 'tyranids').length > 0
      ? refuse('wrong-side', 'Somebody has joined as the Tyranids. Take them out first.', 'G4')
      : undefined;
  },
);

/** The land as play would start on it. */
export function startingLand({ field, options }: State, land: Land = field.land): Land {
  return withDepots(land, sidesIn(options));
}

export const generateMap = command({
  summary: 'Generate a land bridge (G5), in place of the map that there is.',
  givenBy: ['organiser'],
  ...noChoice,
  fields: z.strictObject({ seed: seedField.optional() }),
  barred: outside('muster'),
  decide: (_state, { seed }, _actor, dice) => [
    { type: 'map-made', how: 'generated', land: randomLand(generatorDice(seed, dice)) },
  ],
});

export const drawMap = command({
  summary: 'Draw the map (G5). Without `map`, go back to the default one.',
  givenBy: ['organiser'],
  ...noChoice,
  fields: z.strictObject({ map: landSchema.optional() }),
  barred: outside('muster'),
  decide: (state, { map = LAND_BRIDGE }) =>
    unfitLand(startingLand(state, map)) ?? [{ type: 'map-made', how: 'drawn', land: map }],
});

export function emptySide(state: State): Side | undefined {
  return sidesIn(state.options).find((side) => playersOn(state, side).length === 0);
}

export function sideMissing(state: State): Refusal | undefined {
  const side = emptySide(state);
  return side && refuse('too-few-players', `Nobody has joined ${SIDE_NAMES[side]} yet.`, 'G2');
}

/** G4, G10. */
const ORDER_OF_DEPLOYMENT: readonly Side[] = ['chaos', 'tyranids', 'imperium'];

export const startDeployment = command({
  summary: 'Start play, and have the sides deploy (G10).',
  givenBy: ['organiser'],
  ...noChoice,
  barred: (state, actor) =>
    outside('muster')(state, actor) ?? sideMissing(state) ?? unfitLand(startingLand(state)),
  decide: (state): Event[] => [
    {
      type: 'deployment-begun',
      depots: startingLand(state).depots,
      sides: ORDER_OF_DEPLOYMENT.filter((side) => sidesIn(state.options).includes(side)),
    },
  ],
});
