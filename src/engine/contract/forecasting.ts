import type { Result } from '../battles/battle.ts';
import type { Dice } from '../dice/dice.ts';
import type { CoreState } from '../log/state.ts';
import type { Seat } from '../vocabulary/seat.ts';
import type { Command } from './command.ts';

/** All that a bot can see: what the page of its seat would be sent. Each part is worked out only if it is asked for. */
export interface BotView<State extends CoreState = CoreState, Board = unknown> {
  readonly seat: Seat;
  readonly options: State['options'];
  /** It shows the open battles only. */
  view(): Board;
  prompt<Prompt extends object>(command: {
    prompt(state: State, actor: Seat): Prompt | undefined;
  }): Prompt | undefined;
}

/** How a seat is played in a forecast. It remembers nothing. */
export interface Bot<State extends CoreState = CoreState, Board = unknown> {
  /** The next command of a go or a pick. Without one, the seat gets what a deadline would give it. */
  act(botView: BotView<State, Board>, dice: Dice): Command | undefined;
  /** Something worth doing that nobody waits for. It is asked until it gives none, before each round ends. */
  unprompted?(botView: BotView<State, Board>, dice: Dice): Command | undefined;
  /** A challenge to one of those who have a game to spare, where players choose their battles. */
  challenge?(botView: BotView<State, Board>, free: readonly string[], dice: Dice): Command | undefined;
}

/** How a game came out. */
export interface PlayedGame extends Result {
  /** It was won by the least that the rules count. */
  readonly narrow: boolean;
}

/** What a rule set supplies so that its campaigns can be played out with nobody there. */
export interface Forecasting<State extends CoreState = CoreState, Board = unknown> {
  readonly bot: Bot<State, Board>;
  /** The commands by which a player shapes the campaign. The random player, the bot's yardstick, picks among them. */
  readonly choices: readonly string[];
  /** The fields of `join`, less the name, for one more made-up player. */
  recruit(state: State, dice: Dice): object;
  /** The organiser's next step, where only the organiser can move things on: making the map, or starting play. */
  organise(botView: BotView<State, Board>): Command | undefined;
  /** The organiser's report of a battle. */
  report(state: State, battle: string, game: PlayedGame, dice: Dice): Command;
  /** How many more rounds are played before time is called. Null if the options set a last round. */
  horizon(options: State['options']): number | null;
}
