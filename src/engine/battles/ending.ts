import { noChoice, type CommandRule, type Decision, type NoChoice } from '../contract/command.ts';
import type { CoreEvent } from '../log/events.ts';
import type { CoreState } from '../log/state.ts';
import { noFields } from '../validation/fields.ts';

/** What a rule set says about a campaign that the organiser ends. */
export interface Ending<State extends CoreState> extends Pick<CommandRule<State>, 'summary' | 'barred'> {
  readonly won: (state: State) => Decision<CoreEvent<never>>;
}

export function endCampaignCommand<State extends CoreState>({
  won,
  ...rule
}: Ending<State>): CommandRule<State, CoreEvent<never>, typeof noFields, NoChoice> {
  return { ...rule, givenBy: ['organiser'], ...noChoice, decide: (state) => won(state) };
}
