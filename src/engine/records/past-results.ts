import { DateTime } from 'luxon';
import { z } from 'zod';
import { capitalised, figure } from '../../util/text.ts';
import { badResult, resultNamed, type Margin } from '../battles/results.ts';
import type { CommandRule } from '../contract/command.ts';
import { pick } from '../dice/dice.ts';
import type { CoreEvent } from '../log/events.ts';
import type { CoreState, PastResult } from '../log/state.ts';
import { nameOf, namesOf, unknownPlayer } from '../players/players.ts';
import { holderFor } from '../players/sides.ts';
import { DRAW, idField, pointsField, roundField } from '../validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../validation/refusal.ts';
import { line, type Line } from '../views/lines.ts';
import { LIMITS } from '../vocabulary/limits.ts';

export const resultFields = z.strictObject({
  date: z.iso.date('Give a day, such as 2027-03-09').nullable().default(null),
  round: roundField.nullable().default(null),
  between: z.tuple([idField, idField]).describe('Two players or, where players fight for sides, two sides.'),
  winner: idField.describe('One of the two, or `draw`.'),
  points: pointsField.nullable().default(null),
});

/** It also has the fields of the rule set's margin. */
export type GivenResult = z.output<typeof resultFields>;

export type ResultField<Shape extends z.ZodRawShape> = z.ZodType<
  GivenResult,
  z.input<typeof resultFields> | (z.input<typeof resultFields> & z.input<z.ZodObject<Shape>>)
>;

export function resultField<Shape extends z.ZodRawShape>({ fields }: Margin<Shape>): ResultField<Shape> {
  return resultFields.extend(fields.shape) as z.ZodType as ResultField<Shape>;
}

/** A result as it would go on record, or why it cannot. */
export function judgeResult(margin: Margin, state: CoreState, given: GivenResult): PastResult | Refusal {
  const { between } = given;
  const [one, other] = between.map((id) => holderFor(state, id));
  if (one === undefined || other === undefined) return unknownPlayer(between[one === undefined ? 0 : 1]);
  if (between[0] === between[1])
    return refuse('bad-result', `${capitalised(nameOf(state, between[0]))} is named as both players.`);
  if (one === other) return refuse('bad-result', `${namesOf(state, between)} are on the same side.`);
  return judgeWinner(margin, state, given);
}

/** The same, for two who are known to have fought. */
export function judgeWinner(margin: Margin, state: CoreState, given: GivenResult): PastResult | Refusal {
  const { date, round, between, points } = given;
  const result = resultNamed(margin, given);
  const credited = result.winner === null ? null : (holderFor(state, result.winner) ?? null);
  return badResult(state, margin, between, result) ?? { date, round, between, ...result, credited, points };
}

/** The command by which the organiser brings in the results of battles that Warmap did not referee. */
export function recordResultsCommand<Shape extends z.ZodRawShape>(
  margin: Margin<Shape>,
): CommandRule<
  CoreState,
  CoreEvent<never>,
  z.ZodObject<{ results: z.ZodArray<ResultField<Shape>> }, z.core.$strict>,
  { readonly room: number }
> {
  const roomIn = (state: CoreState): number => LIMITS.pastResults - state.past.length;
  const opponents = (state: CoreState): [string, string][] =>
    state.players.flatMap(({ id }) => {
      const own = holderFor(state, id);
      const rival = state.players.find((other) => holderFor(state, other.id) !== own);
      return rival ? [[id, rival.id]] : [];
    });
  return {
    summary: 'Put past results on record. They count in the standings, earn nothing and move nothing.',
    givenBy: ['organiser'],
    fields: z.strictObject({
      results: z
        .array(resultField(margin))
        .min(1, 'Give at least one result')
        .max(LIMITS.resultsAtOnce, `Give ${LIMITS.resultsAtOnce} results at most in one command`),
    }),
    prompt: (state) =>
      roomIn(state) > 0 && opponents(state).length > 0 ? { room: roomIn(state) } : undefined,
    decide(state, { results: given }) {
      if (given.length > roomIn(state))
        return refuse(
          'too-many-results',
          `A campaign holds ${figure(LIMITS.pastResults)} past results at most.`,
        );
      const results: PastResult[] = [];
      for (const one of given) {
        const result = judgeResult(margin, state, one);
        if (isRefusal(result)) return result;
        results.push(result);
      }
      return [{ type: 'results-recorded', results }];
    },
    examples(_prompt, dice, state) {
      const between = pick(opponents(state), dice);
      return [between[0], DRAW].map((winner) => ({ results: [{ date: '2027-03-09', between, winner }] }));
    },
  };
}

/** "9 March 2027". */
export function dayInWords(day: string): string {
  return DateTime.fromISO(day, { zone: 'utc', locale: 'en-GB' }).toFormat('d MMMM yyyy');
}

/** "9 March 2027: Ana beat Bo, at 1,500 points." */
export function pastResultInWords(
  state: CoreState,
  margin: Margin,
  result: Omit<PastResult, 'credited'>,
): string {
  const { date, between, winner, points } = result;
  const lesser = margin.nameOf(result);
  const losers = between.filter((id) => id !== winner);
  const deed =
    winner === null
      ? namesOf(state, between, 'drew with')
      : `${nameOf(state, winner)} ${lesser === undefined ? 'beat' : `had a ${lesser} over`} ${namesOf(state, losers)}`;
  const size = points === null ? '' : `, at ${figure(points)} points`;
  return `${date === null ? 'Undated' : dayInWords(date)}: ${deed}${size}.`;
}

export function describeRecording(state: CoreState, margin: Margin, results: readonly PastResult[]): Line[] {
  return [
    'The organiser puts past results on record.',
    ...results.map((result) => pastResultInWords(state, margin, result)),
  ].flatMap((text) => line(text, null));
}
