import { battleNumber } from '../../../../engine/battles/ledger.ts';
import { noChoice, offering } from '../../../../engine/contract/command.ts';
import { battleFields, idField } from '../../../../engine/validation/fields.ts';
import { isRefusal, refuse } from '../../../../engine/validation/refusal.ts';
import { oddsOf, rollConquest, type Assault } from '../../../shared/rules/conquest.ts';
import { namedTile, tilesOf, type Tile } from '../../../shared/rules/tiles.ts';
import { command } from '../command.ts';
import type { OwnEvent } from '../events.ts';
import type { Attempt } from '../shapes.ts';
import type { State } from '../state.ts';
import { occupies, planetOf } from '../system/planets.ts';

/** Oldest battle first. */
export function attemptsOf({ attempts }: State, player: string): Attempt[] {
  return attempts
    .filter((attempt) => attempt.player === player)
    .sort((a, b) => battleNumber(a.battle) - battleNumber(b.battle));
}

/** S23: the loser's tiles and the empty ones, for as long as the winner is on the planet. */
export function targetsOf(state: State, { planet: id, player, loser }: Attempt): Tile[] {
  const planet = planetOf(state, id);
  return occupies(planet, player)
    ? planet.tiles.filter(({ owner }) => owner === null || owner === loser)
    : [];
}

function assaultOn(state: State, target: Tile, { planet, player, moral }: Attempt): Assault {
  const earlierAttempts = state.attemptsMade.filter((id) => id === player).length;
  return {
    target,
    from: tilesOf(planetOf(state, planet).tiles, player),
    moral,
    earlierAttempts,
    shield: null,
  };
}

export function lost(attempts: readonly Attempt[], how: 'passed' | 'lapsed'): OwnEvent[] {
  return attempts.map(({ battle, player }) => ({ type: 'attempt-lost', battle, player, how }));
}

const NO_ATTEMPT = refuse('no-attempt', 'You have no such attempt to make.', 'S23');

export const conquer = command({
  summary: 'Use the attempt from a battle won on one tile of its planet (S23, P19).',
  givenBy: ['player'],
  fields: battleFields.extend({ tile: idField }),
  prompt(state, player) {
    const choices = [];
    for (const attempt of attemptsOf(state, player)) {
      const { battle, planet } = attempt;
      for (const tile of targetsOf(state, attempt))
        choices.push({
          battle,
          planet,
          tile: tile.id,
          ...oddsOf(assaultOn(state, tile, attempt), state.options),
        });
    }
    return offering(choices);
  },
  decide(state, { battle, tile: id }, player, dice) {
    const attempt = attemptsOf(state, player).find((one) => one.battle === battle);
    if (!attempt) return NO_ATTEMPT;
    const tile = namedTile(planetOf(state, attempt.planet).tiles, id);
    if (isRefusal(tile)) return tile;
    if (!targetsOf(state, attempt).includes(tile))
      return refuse('not-a-target', 'An attempt is on a tile of the loser’s, or an empty one.', 'S23');
    const roll = rollConquest(assaultOn(state, tile, attempt), state.options, dice);
    return [
      { type: 'attempt-made', battle, player, planet: attempt.planet, tile: id, from: tile.owner, roll },
    ];
  },
  examples: ({ choices }) => choices.map(({ battle, tile }) => ({ battle, tile })),
});

export const pass = command({
  summary: 'Give up your attempts at conquest (S23).',
  givenBy: ['player'],
  ...noChoice,
  barred: (state, player) => (attemptsOf(state, player).length > 0 ? undefined : NO_ATTEMPT),
  decide: (state, _fields, player) => lost(attemptsOf(state, player), 'passed'),
});
