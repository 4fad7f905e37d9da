import { z } from 'zod';
import { capitalised } from '../../util/text.ts';
import type { CommandRule } from '../contract/command.ts';
import type { Dice } from '../dice/dice.ts';
import type { GameEvent } from '../log/events.ts';
import type { CoreState } from '../log/state.ts';
import { reasonField, roundField } from '../validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../validation/refusal.ts';
import type { Position } from '../views/board.ts';
import type { Line } from '../views/lines.ts';
import { changesBetween, type Fact } from './map-changes.ts';

/** The organiser has set the board. */
export interface MapEdited<P extends Position> {
  type: 'map-edited';
  position: P;
  /** It closes the muster: play starts from here. */
  opening: boolean;
  reason: string;
  /** In words, since the board as it was is no longer there to compare with. */
  changes: readonly string[];
}

/** What a rule set says about editing its board. `Given` is a script's position, and `Written` one not yet read. */
export interface MapEditing<
  State extends CoreState,
  Event extends GameEvent,
  P extends Position,
  Given,
  Written,
> {
  /** The rule set's own. */
  readonly roundWord: string;
  readonly positionField: z.ZodType<Given, Written>;
  position(state: State): P;
  inMuster(state: State): boolean;
  barred(state: State): Refusal | undefined;
  /** The position with its blanks filled in, or why play could not go on from it. */
  read(state: State, given: Given, round: number): P | Refusal;
  /** All that an edit can change, but for the round. */
  facts(state: State, position: P): Fact[];
  /** What the new board gives rise to, besides the rule set's usual consequences. */
  follows?(before: State, edited: MapEdited<P>): readonly Event[];
  /** The board with a few changes that would be accepted. */
  example(state: State, dice: Dice): Written;
}

type Fields<Given, Written> = z.ZodObject<
  {
    position: z.ZodType<Given, Written>;
    round: z.ZodOptional<typeof roundField>;
    reason: typeof reasonField;
  },
  z.core.$strict
>;

const NO_CHANGE = refuse('no-change', 'That is the board as it stands. Nothing has been changed.');

/** The command by which the organiser corrects the live board, or starts a campaign that is under way. */
export function editMapCommand<
  State extends CoreState,
  Event extends GameEvent,
  P extends Position,
  Given extends { readonly round?: number | undefined },
  Written,
>(
  editing: MapEditing<State, Event, P, Given, Written>,
): CommandRule<State, Event | MapEdited<P>, Fields<Given, Written>, { readonly opening: boolean }> {
  const factsOf = (state: State, position: P): Fact[] => [
    { key: 'round', topic: capitalised(editing.roundWord), value: String(position.round) },
    ...editing.facts(state, position),
  ];
  return {
    summary:
      'Set the whole board, in public and with a reason. Before play has begun, it starts from this board.',
    givenBy: ['organiser'],
    fields: z.strictObject({
      position: editing.positionField,
      round: roundField.optional().describe('In place of the position’s. With neither, the round stays.'),
      reason: reasonField,
    }),
    answers: 'board',
    barred: (state) => editing.barred(state),
    prompt: (state) => ({ opening: editing.inMuster(state) }),
    decide(state, { position: given, round = given.round ?? state.round, reason }) {
      const position = editing.read(state, given, round);
      if (isRefusal(position)) return position;
      const opening = editing.inMuster(state);
      const changes = changesBetween(
        factsOf(state, editing.position(state)),
        factsOf(state, position),
        opening,
      );
      if (changes.length === 0 && !opening) return NO_CHANGE;
      const edited: MapEdited<P> = { type: 'map-edited', position, opening, reason, changes };
      return [edited, ...(editing.follows?.(state, edited) ?? [])];
    },
    examples: (_prompt, dice, state) => [
      { position: editing.example(state, dice), reason: 'To match the board on the wall' },
    ],
  };
}

export function describeEdit({ opening, reason, changes }: MapEdited<Position>): Line[] {
  const deed = opening ? 'sets up a campaign under way' : 'edits the map';
  return [`The organiser ${deed}: “${reason}”`, ...changes].map((text) => ({ text, clause: null }));
}
