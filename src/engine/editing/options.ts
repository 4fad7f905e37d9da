import { z } from 'zod';
import type { CommandRule, NoChoice } from '../contract/command.ts';
import type { CoreEvent, OptionChange } from '../log/events.ts';
import type { CoreState } from '../log/state.ts';
import { malformedRefusal, PLAIN_WORDS, problemsIn } from '../validation/problems.ts';
import type { Refusal } from '../validation/refusal.ts';

const fields = z.strictObject({
  options: z.record(z.string(), z.unknown()).describe('The options to change. The others stay as they are.'),
});

function changesBetween(before: object, after: object): OptionChange[] {
  const old = new Map<string, unknown>(Object.entries(before));
  return Object.entries(after)
    .map(([option, to]: [string, unknown]) => ({ option, from: old.get(option), to }))
    .filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to));
}

/** The command that changes options, at any time and in public, unless the rule set has an `objection`. */
export function setOptionsCommand<State extends CoreState>(
  schemaIn: (state: State) => OptionsSchema<State['options']>,
  objection: (state: State, options: State['options']) => Refusal | undefined = () => undefined,
): CommandRule<State, CoreEvent<never>, typeof fields, NoChoice> {
  return {
    summary: 'Change some of the options. The chronicle says which, and the rulebook follows.',
    givenBy: ['organiser'],
    fields,
    prompt: () => ({}),
    decide(state, given) {
      const { data: options, error } = schemaIn(state).safeParse(
        { ...state.options, ...given.options },
        PLAIN_WORDS,
      );
      if (error) return malformedRefusal(problemsIn(error, ['options']));
      return (
        objection(state, options) ?? [
          { type: 'options-set', options, changes: changesBetween(state.options, options) },
        ]
      );
    },
    examples: () => [{ options: {} }],
  };
}

/** Reads a rule set's options. Each is described as "P8: Points per tile behind". */
export type OptionsSchema<Options = object> = z.ZodType<Options> & {
  readonly shape: Readonly<Record<string, z.ZodType>>;
};
