import type { RuleSet } from '../engine/contract/rule-set.ts';
import type { OptionChange } from '../engine/log/events.ts';
import type { CoreState } from '../engine/log/state.ts';
import type { Line } from '../engine/views/lines.ts';
import { minus, optionLabel } from '../util/text.ts';

function valueInWords(value: unknown): string | undefined {
  if (typeof value === 'number') return minus(value);
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return typeof value === 'string' ? value : value === null ? 'none' : undefined;
}

export function describeChanges(rules: RuleSet, changes: readonly OptionChange[], state: CoreState): Line[] {
  if (changes.length === 0) return [{ text: 'The organiser leaves the rules as they are.', clause: null }];
  return changes.map(({ option, from, to }) => {
    const { clause = null, label = option } =
      optionLabel(rules.optionsSchema.shape[option]?.description) ?? {};
    const [before, after] = [valueInWords(from), valueInWords(to)];
    const how = before === undefined || after === undefined ? '' : ` from ${before} to ${after}`;
    return (
      rules.describeOption?.({ option, from, to }, state) ?? {
        text: `The organiser changes “${label}”${how}.`,
        clause,
      }
    );
  });
}
