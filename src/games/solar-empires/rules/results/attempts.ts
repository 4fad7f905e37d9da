import { noChoice } from '../../../../engine/contract/command.ts';
import { refuse } from '../../../../engine/validation/refusal.ts';
import { attemptsOf, conquerCommand } from '../../../shared/rules/attempts.ts';
import { tilesOf, type Tile } from '../../../shared/rules/tiles.ts';
import { command } from '../command.ts';
import type { OwnEvent } from '../events.ts';
import type { Attempt } from '../shapes.ts';
import type { State } from '../state.ts';
import { occupies, planetOf } from '../system/planets.ts';

/** S23: the loser's tiles and the empty ones, for as long as the winner is on the planet. */
export function targetsOf(state: State, { planet: id, player, loser }: Attempt): Tile[] {
  const planet = planetOf(state, id);
  return occupies(planet, player)
    ? planet.tiles.filter(({ owner }) => owner === null || owner === loser)
    : [];
}

export function lost(attempts: readonly Attempt[], how: 'passed' | 'lapsed'): OwnEvent[] {
  return attempts.map(({ battle, player }) => ({ type: 'attempt-lost', battle, player, how }));
}

const NO_ATTEMPT = refuse('no-attempt', 'You have no such attempt to make.', 'S23');

export const conquer = conquerCommand<State, OwnEvent, { readonly planet: string }>({
  summary: 'Use the attempt from a battle won on one tile of its planet (S23, P19).',
  noAttempt: NO_ATTEMPT,
  ground: (state, { planet }) => ({ tiles: planetOf(state, planet).tiles, place: { planet } }),
  targets: targetsOf,
  notATarget: () => refuse('not-a-target', 'An attempt is on a tile of the loser’s, or an empty one.', 'S23'),
  approach: (state, { planet, player }) => ({
    from: tilesOf(planetOf(state, planet).tiles, player),
    shield: null,
  }),
  made: ({ battle, player, planet }, { id, owner }, roll) => ({
    type: 'attempt-made',
    battle,
    player,
    planet,
    tile: id,
    from: owner,
    roll,
  }),
});

export const pass = command({
  summary: 'Give up your attempts at conquest (S23).',
  givenBy: ['player'],
  ...noChoice,
  barred: (state, player) => (attemptsOf(state, player).length > 0 ? undefined : NO_ATTEMPT),
  decide: (state, _fields, player) => lost(attemptsOf(state, player), 'passed'),
});
