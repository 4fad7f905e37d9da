import type { BattleOf, CoreState } from '../log/state.ts';

/** What a rule set says about armies and their lists. */
export interface ArmyRules<State extends CoreState = CoreState> {
  /** The army of these rules that goes by a name, such as "Eldar" for "Xenos - Aeldari". See `matchArmy`. */
  matching(state: State, name: string): string | undefined;
  /** A player's `army` as it is shown. */
  nameOf(state: State, army: string): string;
  /** The clause that names the armies. */
  readonly clause: string | null;
  /** Whether lists are attached to battles, and held to their sides' points. */
  readonly listsInBattles: boolean;
  /** Where a player has a force that keeps one list from battle to battle. */
  readonly standingForce?: {
    /** At full strength. Undefined for a player with none. */
    points(state: State, player: string): number | undefined;
    fightsIn(battle: BattleOf<State>): boolean;
  };
}
