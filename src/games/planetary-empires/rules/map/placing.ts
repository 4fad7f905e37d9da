import { z } from 'zod';
import { noChoice } from '../../../../engine/contract/command.ts';
import { idField } from '../../../../engine/validation/fields.ts';
import { isRefusal } from '../../../../engine/validation/refusal.ts';
import { times, turnedAfter } from '../../../../util/arrays.ts';
import { namedTile } from '../../../shared/rules/tiles.ts';
import { PIECES } from '../../../shared/vocabulary/tiles.ts';
import { command, type Event } from '../command.ts';
import { notReady } from '../players/joining.ts';
import type { State } from '../state.ts';
import { founders, outOfTurn, outside, playerToGo } from '../turns.ts';
import { draftBegun } from './draft.ts';
import { cannotPlace, everyPlacement, openings, randomPlacements } from './supply.ts';

export const placementFields = z.strictObject({ tile: idField, piece: z.enum(PIECES) });

export const startPlacing = command({
  summary: 'Start play, and have the players place pieces in turn (P4).',
  givenBy: ['organiser'],
  ...noChoice,
  barred: notReady,
  decide: () => [{ type: 'placing-begun' }],
});

export const placePiece = command({
  summary: 'Place one piece on a tile that has none (P4).',
  givenBy: ['player'],
  fields: placementFields,
  answers: 'go',
  barred: (state, actor) => outside('placing')(state) ?? outOfTurn(state, actor, 'P4'),
  prompt: ({ tiles, options }) => openings(tiles, tiles, options),
  decide({ tiles, options }, { tile: id, piece }, player) {
    const tile = namedTile(tiles, id);
    if (isRefusal(tile)) return tile;
    return (
      cannotPlace(piece, tile, tiles, options) ?? [
        { type: 'pieces-placed', player, placements: [{ tile: id, piece }] },
      ]
    );
  },
  examples: everyPlacement,
});

export const placeRest = command({
  summary: 'Have the generator finish placing the pieces (P4). The draft follows.',
  givenBy: ['organiser'],
  ...noChoice,
  barred: outside('placing'),
  decide(state, _fields, _actor, dice) {
    const { phase, tiles, options } = state;
    // Once a player has stopped, the generator takes only the turns that are left.
    const turns = phase.name === 'placing' ? phase.turnsLeft?.length : undefined;
    const placements = randomPlacements(tiles, tiles, options, dice).slice(0, turns);
    return [{ type: 'pieces-placed', player: null, placements }, draftBegun(state)];
  },
});

/** P4: when the first player stops, each other may place one more. */
export function stopPlacing(state: State, player: string): Event {
  const { phase, options } = state;
  const lastTurns = times(options.piecesAfterStop, () => turnedAfter(founders(state), player)).flat();
  const turns = (phase.name === 'placing' ? phase.turnsLeft : null) ?? lastTurns;
  return { type: 'placing-stopped', player, turnsLeft: turns.filter((id) => id !== player) };
}

/** The draft follows once nobody has a turn left, or nothing can be placed. */
export function afterPlacing(state: State): Event[] | undefined {
  const { phase, tiles, options } = state;
  if (phase.name !== 'placing') return undefined;
  return playerToGo(state) !== undefined && openings(tiles, tiles, options) ? undefined : [draftBegun(state)];
}
