import { z } from 'zod';
import { noChoice } from '../../../../engine/contract/command.ts';
import { idField } from '../../../../engine/validation/fields.ts';
import { isRefusal, refuse } from '../../../../engine/validation/refusal.ts';
import { times, turnedAfter } from '../../../../util/arrays.ts';
import { namedTile } from '../../../shared/rules/tiles.ts';
import { command, type Event } from '../command.ts';
import { cite } from '../pack/pack.ts';
import { settingsOf } from '../settings.ts';
import type { State } from '../state.ts';
import { founders, outOfTurn, outside, playerToGo } from '../turns.ts';
import { draftBegun } from './draft.ts';
import { hasGivenBoard, notReady } from './readiness.ts';
import { noRoomOn, notInSupply, openings, randomPlacements, startingKinds } from './supply.ts';

export const startPlacing = command({
  summary: 'Start play, and have the players place pieces in turn (P4).',
  givenBy: ['organiser'],
  ...noChoice,
  barred: (state) =>
    notReady(state) ??
    (startingKinds(state).length > 0 && !hasGivenBoard(state)
      ? undefined
      : refuse('no-building', 'These rules have no buildings to place.')),
  decide: () => [{ type: 'placing-begun' }],
});

export const placePiece = command({
  summary: 'Place one piece on a tile that has none (P4).',
  givenBy: ['player'],
  fields: z.strictObject({ tile: idField, piece: idField }),
  answers: 'go',
  barred: (state, actor) => outside('placing')(state) ?? outOfTurn(state, actor, 'buildings'),
  prompt: openings,
  decide(state, { tile: id, piece }, player) {
    const tile = namedTile(state.tiles, id);
    if (isRefusal(tile)) return tile;
    return (
      noRoomOn(state, tile) ??
      notInSupply(state, piece) ??
      (startingKinds(state).includes(piece)
        ? undefined
        : refuse('wrong-building', 'That kind is built only in play.', cite(state, 'buildings'))) ?? [
        { type: 'pieces-placed', player, placements: [{ tile: id, piece }] },
      ]
    );
  },
  examples: ({ tiles, pieces }) => tiles.flatMap((tile) => pieces.map((piece) => ({ tile, piece }))),
});

export const placeRest = command({
  summary: 'Have the generator finish placing the pieces (P4). The draft follows.',
  givenBy: ['organiser'],
  ...noChoice,
  barred: outside('placing'),
  decide(state, _fields, _actor, dice) {
    const { phase, tiles } = state;
    // Once a player has stopped, the generator takes only the turns that are left.
    const turns = phase.name === 'placing' ? phase.turnsLeft?.length : undefined;
    const placements = randomPlacements(state, tiles, tiles, dice).slice(0, turns);
    return [{ type: 'pieces-placed', player: null, placements }, draftBegun(state)];
  },
});

/** P4: when the first player stops, each other may place one more. */
export function stopPlacing(state: State, player: string): Event {
  const { phase } = state;
  const lastTurns = times(settingsOf(state).lastPlacings, () => turnedAfter(founders(state), player)).flat();
  const turns = (phase.name === 'placing' ? phase.turnsLeft : null) ?? lastTurns;
  return { type: 'placing-stopped', player, turnsLeft: turns.filter((id) => id !== player) };
}

/** The draft follows once nobody has a turn left, or nothing can be placed. */
export function afterPlacing(state: State): Event[] | undefined {
  if (state.phase.name !== 'placing') return undefined;
  return playerToGo(state) !== undefined && openings(state) ? undefined : [draftBegun(state)];
}
