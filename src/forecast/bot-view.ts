import type { CommandRule } from '../engine/contract/command.ts';
import { promptOf } from '../engine/contract/decide.ts';
import type { BotView } from '../engine/contract/forecasting.ts';
import type { RuleSet } from '../engine/contract/rule-set.ts';
import type { CoreState } from '../engine/log/state.ts';
import type { Board } from '../engine/views/board.ts';
import type { Seat } from '../engine/vocabulary/seat.ts';

/** The state stays behind this, so a bot cannot play on a secret. */
export function botViewOf(rules: RuleSet, state: CoreState, seat: Seat): BotView {
  let board: Board | undefined;
  return {
    seat,
    options: state.options,
    view: () => (board ??= rules.view(state, seat, (_number, open) => open)),
    prompt: <Prompt extends object>(command: { prompt(state: CoreState, actor: Seat): Prompt | undefined }) =>
      promptOf(command as CommandRule, state, seat) as Prompt | undefined,
  };
}
