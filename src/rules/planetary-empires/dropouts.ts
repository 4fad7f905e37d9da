import { z } from 'zod';
import { offering } from '../../engine/command.ts';
import { idField } from '../../engine/fields.ts';
import { findPlayer, unknownPlayer } from '../../engine/players.ts';
import { FORBIDDEN, refuse, type Refusal } from '../../engine/refusal.ts';
import { ORGANISER, type Seat } from '../../engine/seat.ts';
import { command } from './events.ts';
import type { State } from './state.ts';

function cannotLeave(state: State, id: string, actor: Seat): Refusal | undefined {
  const player = findPlayer(state, id);
  if (!player) return unknownPlayer(id);
  if (actor !== ORGANISER && actor !== id)
    return refuse(FORBIDDEN, 'Only the organiser can take another player out.');
  if (player.status !== 'playing')
    return refuse('dropped-out', `${player.name} has dropped out already.`, 'P24');
  const alone = !state.players.some((other) => other !== player && other.status === 'playing');
  return alone && state.phase.name !== 'muster'
    ? refuse('last-player', `${player.name} is the last player in, and wins when the round ends.`, 'P23')
    : undefined;
}

export const dropOut = command({
  summary:
    'Leave the campaign. It takes effect when the next end of round begins (P24), or at once in the muster.',
  givenBy: ['player', 'organiser'],
  fields: z.strictObject({ player: idField }),
  prompt: (state, actor) =>
    offering(
      (actor === ORGANISER ? state.players.map(({ id }) => id) : [actor])
        .filter((player) => !cannotLeave(state, player, actor))
        .map((player) => ({ player })),
    ),
  decide: (state, { player }, actor) =>
    cannotLeave(state, player, actor) ?? [
      { type: state.phase.name === 'muster' ? 'dropped-out' : 'dropout-announced', player },
    ],
  examples: ({ choices }) => [...choices],
});
