import { z } from 'zod';
import { offering } from '../../../../engine/contract/command.ts';
import { idField } from '../../../../engine/validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { namedTile } from '../../../shared/rules/tiles.ts';
import { command } from '../command.ts';
import type { Planet, State } from '../state.ts';
import { isNewlyAlone, namedPlanet, occupies, soleOccupier } from '../system/planets.ts';
import { outside, pastStep } from '../turns/turns.ts';

function cannotRedistribute(state: State, player: string, planet: Planet): Refusal | undefined {
  if (!occupies(planet, player)) return refuse('no-troops', `You have no troops on ${planet.name}.`, 'S8');
  // A challenge that is not yet accepted holds nobody on a planet.
  if (
    state.battles.open.some(
      (battle) => battle.kind !== 'fleet' && battle.planet === planet.id && battle.status !== 'proposed',
    )
  ) {
    return refuse('battle-pending', `Not while a battle is pending on ${planet.name}.`, 'S8');
  }
  return isNewlyAlone(planet) ? undefined : pastStep('redistribute')(state, player);
}

export const redistribute = command({
  summary:
    'Say which tiles you will hold on a planet where you are alone, or with none, withdraw from it (S8).',
  givenBy: ['player'],
  fields: z.strictObject({ planet: idField, tiles: z.array(idField).max(LIMITS.tilesPerPlanet) }),
  barred: outside('goes', 'battles'),
  /** `tiles` are those that may be held. On a contested planet there are none: all that is left is to withdraw. */
  prompt: (state, player) =>
    offering(
      state.planets
        .filter((planet) => occupies(planet, player) && !cannotRedistribute(state, player, planet))
        .map((planet) => ({
          planet: planet.id,
          tiles: soleOccupier(planet) === player ? planet.tiles.map(({ id }) => id) : [],
          // Otherwise the chance goes with the next step of the go.
          allTurn: isNewlyAlone(planet),
        })),
    ),
  decide(state, fields, player) {
    const planet = namedPlanet(state, fields.planet);
    if (isRefusal(planet)) return planet;
    const refusal =
      cannotRedistribute(state, player, planet) ??
      fields.tiles.map((id) => namedTile(planet.tiles, id)).find(isRefusal);
    if (refusal) return refusal;
    if (soleOccupier(planet) !== player && fields.tiles.length > 0) {
      return refuse(
        'contested',
        `${planet.name} is contested, so you can only withdraw from it altogether.`,
        'S8',
      );
    }
    const tiles = planet.tiles.map(({ id }) => id).filter((id) => fields.tiles.includes(id));
    return [{ type: 'redistributed', player, planet: planet.id, tiles }];
  },
  examples: ({ choices }, dice) =>
    choices.map(({ planet, tiles }) => ({
      planet,
      tiles: dice.draw(10) > 0 ? tiles : tiles.slice(dice.draw(tiles.length + 1)),
    })),
});
