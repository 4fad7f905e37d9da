import { z } from 'zod';
import { offering, type CommandRule } from '../contract/command.ts';
import type { GameEvent } from '../log/events.ts';
import type { CoreState } from '../log/state.ts';
import { idField } from '../validation/fields.ts';
import { refuse, type Refusal } from '../validation/refusal.ts';
import { ORGANISER, type Seat } from '../vocabulary/seat.ts';
import { findPlayer, notTheirSeat, unknownPlayer } from './players.ts';

const fields = z.strictObject({ player: idField });

/** What a rule set says about a player who goes. */
export interface Leaving<State extends CoreState, Event extends GameEvent> {
  readonly summary: string;
  /** The clause that says what leaving does. */
  readonly clause: string | ((state: State) => string);
  objection?(state: State, player: State['players'][number]): Refusal | undefined;
  leaves(state: State, player: string): readonly Event[];
}

/** The command by which a player leaves, or the organiser takes one out. */
export function dropOutCommand<State extends CoreState, Event extends GameEvent>(
  leaving: Leaving<State, Event>,
): CommandRule<State, Event, typeof fields, { readonly choices: readonly { readonly player: string }[] }> {
  function cannotLeave(state: State, id: string, actor: Seat): Refusal | undefined {
    const player = findPlayer(state, id);
    if (!player) return unknownPlayer(id);
    const gone =
      player.status === 'playing'
        ? undefined
        : refuse(
            'dropped-out',
            `${player.name} has dropped out already.`,
            typeof leaving.clause === 'string' ? leaving.clause : leaving.clause(state),
          );
    return notTheirSeat(actor, id, 'take another player out') ?? gone ?? leaving.objection?.(state, player);
  }
  return {
    summary: leaving.summary,
    givenBy: ['player', 'organiser'],
    fields,
    prompt: (state, actor) =>
      offering(
        (actor === ORGANISER ? state.players.map(({ id }) => id) : [actor])
          .filter((player) => !cannotLeave(state, player, actor))
          .map((player) => ({ player })),
      ),
    decide: (state, { player }, actor) => cannotLeave(state, player, actor) ?? leaving.leaves(state, player),
    examples: ({ choices }) => [...choices],
  };
}
