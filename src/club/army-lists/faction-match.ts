import { factionIn, matchArmy, suggestFaction } from '../../engine/armies/matching.ts';
import type { Player } from '../../engine/log/state.ts';
import type { Situation } from '../feature.ts';

export interface ArmyMatch {
  /** The army of the rules that the name belongs to, if any. */
  readonly army: string | null;
  /** The faction that was perhaps meant, if the name is none. */
  readonly suggestion: string | null;
  readonly clause: string | null;
}

export interface FactionMatch extends Omit<ArmyMatch, 'suggestion'> {
  /** The player's army, and whether the faction is that one. */
  readonly yours: string;
  readonly same: boolean;
}

export function matchName({ rules, state }: Situation, name: string): ArmyMatch {
  const army = rules.armies.matching(state, name) ?? null;
  return {
    army,
    suggestion: army === null ? (suggestFaction(name) ?? null) : null,
    clause: rules.armies.clause,
  };
}

/** Matches a faction, in a list builder's words, to the armies of the rules and to the player's own. */
export function matchFaction({ rules, state }: Situation, player: Player, faction: string): FactionMatch {
  const army = rules.armies.matching(state, faction) ?? null;
  const yours = rules.armies.matching(state, player.army) ?? player.army;
  const own = { id: player.army, name: factionIn(player.army)?.names[0] ?? player.army };
  const same = army === null ? matchArmy(faction, [own]) !== undefined : army === yours;
  return { army, yours, same, clause: rules.armies.clause };
}
