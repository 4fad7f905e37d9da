import { dequal } from 'dequal/lite';
import { z } from 'zod';
import { present } from '../../util/arrays.ts';
import type { CommandRule } from '../contract/command.ts';
import type { Dice } from '../dice/dice.ts';
import type { CoreEvent, GameEvent } from '../log/events.ts';
import type { BattleOf, CoreState, ResultOf } from '../log/state.ts';
import { nameOf, namesOf } from '../players/players.ts';
import { namedForBattle } from '../players/predecessors.ts';
import { battleFields, reasonField } from '../validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../validation/refusal.ts';
import { line, type Line } from '../views/lines.ts';
import { contendersIn, type Result } from './battle.ts';
import { namedBattle } from './ledger.ts';
import { badResult, closedBattle, resultNamed, winnerField, type Margin } from './results.ts';

/** A rule set extends these with the fields of its margin, and whatever else its report can state. */
export const correctionFields = battleFields.extend({
  winner: winnerField,
  keepMap: z.boolean().default(false).describe('Leave on the map whatever the wrong result won.'),
  reason: reasonField,
});

type Given = Omit<z.output<typeof correctionFields>, 'winner'> & { readonly winner?: string | undefined };

type Example = z.input<typeof correctionFields>;

/** What each rule set's event for a correction holds. `was` and `now` have the winner and the margin. */
export interface Correction<R extends Result = Result> {
  readonly battle: string;
  /** The ids of its sides. */
  readonly between: readonly string[];
  readonly was: R;
  readonly now: R;
  readonly reason: string;
}

type Margined<Shape extends z.ZodRawShape> = Result & z.output<z.ZodObject<Shape>>;

/** What comes of a correction. */
export interface Mending<Event> {
  readonly events: readonly Event[];
  /** A sentence for each thing that came of the wrong result, and cannot be taken back. */
  readonly remarks: readonly string[];
}

/** What a rule set says about a result that was wrong. */
export interface Correcting<
  State extends CoreState,
  Event extends GameEvent,
  Schema extends z.ZodObject,
  Shape extends z.ZodRawShape,
> {
  readonly fields: Schema;
  readonly margin: Margin<Shape>;
  /** The whole result, where the command states more than who won. */
  restated?(
    state: State,
    battle: BattleOf<State>,
    fields: z.output<Schema>,
  ): ResultOf<State> | Refusal | undefined;
  /**
   * Sets the record right, gives back what the wrong result won if that is as it was left, and rewards the true winner.
   * With `keepMap` nothing is given back, and the reward follows only while the battle's round lasts.
   */
  corrected(
    state: State,
    battle: BattleOf<State>,
    correction: Correction<Margined<Shape>>,
    keepMap: boolean,
    restated: ResultOf<State> | undefined,
    dice: Dice,
  ): Mending<Event>;
  /** A correction that names another winner, and any that give the same win in more detail. */
  examples(plain: Example, battle: BattleOf<State>): z.input<Schema>[];
}

/** Any battle with a result can be corrected. The prompt names only the latest, so that it does not grow with age. */
export interface CorrectionPrompt {
  readonly latest: { readonly battle: string; readonly otherWinners: readonly string[] };
}

export const SAME_RESULT = refuse('same-result', 'That is the result on record already.');

const NO_RESULT = refuse('no-result', 'That battle has no result to correct.');

const NO_WINNER = refuse('bad-winner', 'Say how the battle really ended.');

const OTHER_WINNER = refuse(
  'bad-winner',
  'Those scores give another result. Leave out the winner, or change them.',
);

/** The command by which the organiser changes the result of a battle that is over. */
export function correctResultCommand<
  State extends CoreState,
  Event extends GameEvent,
  Schema extends z.ZodObject & z.ZodType<Given>,
  Shape extends z.ZodRawShape,
>(
  correcting: Correcting<State, Event, Schema, Shape>,
): CommandRule<State, Event | CoreEvent<never>, Schema, CorrectionPrompt> {
  const { margin } = correcting;
  const inBrief = (result: Result): Margined<Shape> => ({
    winner: result.winner,
    ...margin.fields.parse(result),
  });

  /** The result that a command names, or that its scores come to. Where it has both, they must agree. */
  function resultIn(given: Given, restated: Result | undefined): Margined<Shape> | Refusal {
    const named =
      given.winner === undefined ? undefined : resultNamed(margin, { ...given, winner: given.winner });
    if (!restated) return named ?? NO_WINNER;
    const scored = inBrief({ ...given, ...restated });
    const claimed = margin.nameOf(given);
    return (named && named.winner !== scored.winner) ||
      (claimed !== undefined && claimed !== margin.nameOf(scored))
      ? OTHER_WINNER
      : scored;
  }

  return {
    summary:
      'Change the result of a battle that is over, with a reason. What the wrong result won is given back, if it is as it was left.',
    givenBy: ['organiser'],
    fields: correcting.fields,
    previewedAlone: true,
    prompt(state) {
      const battle = state.battles.closed.findLast(({ result }) => result);
      if (!battle) return undefined;
      return {
        latest: {
          battle: battle.id,
          otherWinners: contendersIn(battle).filter((id) => id !== battle.result?.winner),
        },
      };
    },
    decide(state, fields, _actor, dice) {
      const { battle: id, keepMap, reason }: Given = fields;
      const battle =
        closedBattle(state, id) ?? namedBattle<BattleOf<State>>(state.battles, id, () => NO_RESULT);
      if (isRefusal(battle)) return battle;
      const { result } = battle;
      if (!result) return NO_RESULT;
      const restated = correcting.restated?.(state, battle, fields);
      if (restated && isRefusal(restated)) return restated;
      const now = resultIn(fields, restated);
      if (isRefusal(now)) return now;
      const correction = { battle: id, between: contendersIn(battle), was: inBrief(result), now, reason };
      const same = restated ? dequal(restated, result) : dequal(now, correction.was);
      const refusal = badResult(state, margin, battle, now) ?? (same ? SAME_RESULT : undefined);
      if (refusal) return refusal;
      const { events, remarks } = correcting.corrected(state, battle, correction, keepMap, restated, dice);
      return remarks.length > 0
        ? [...events, { type: 'correction-incomplete', battle: id, remarks }]
        : events;
    },
    examples: ({ latest: { battle, otherWinners } }, _dice, state) =>
      otherWinners.flatMap((winner) =>
        [false, true].flatMap((keepMap) =>
          correcting.examples(
            { battle, winner, keepMap, reason: 'The wrong name was ticked' },
            present(closedBattle(state, battle), 'the latest battle'),
          ),
        ),
      ),
  };
}

/** `restated` is the whole result in words, where the correction gave more than who won. */
export function describeCorrection(
  later: CoreState,
  margin: Margin,
  correction: Correction,
  restated?: string,
): Line[] {
  const { battle, between, was, now, reason } = correction;
  const state = namedForBattle(later, battle);
  const inWords = (result: Result): string =>
    result.winner === null
      ? 'a draw'
      : `a ${margin.nameOf(result) ?? 'win'} for ${nameOf(state, result.winner)}`;
  const change =
    was.winner === now.winner && margin.nameOf(was) === margin.nameOf(now)
      ? `which is still ${inWords(now)}`
      : `from ${inWords(was)} to ${inWords(now)}`;
  return [
    ...line(
      `The organiser corrects the battle between ${namesOf(state, between)}, ${change}: “${reason}”`,
      null,
    ),
    ...(restated === undefined ? [] : line(`The record now says: ${restated}.`, null)),
  ];
}
