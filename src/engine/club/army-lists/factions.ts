import { times } from '../../lists.ts';
import type { Player } from '../../state.ts';
import { slug } from '../../words.ts';
import type { Situation } from '../affair.ts';

export interface FactionMatch {
  /** The army of the rules that the faction belongs to, if any. */
  readonly army: string | null;
  /** The player's army, and whether the faction is that one. */
  readonly yours: string;
  readonly same: boolean;
  readonly clause: string | null;
}

/**
 * Every run of words in a name. Builders go from the general to the particular ("Aeldari - Drukhari"), so the runs
 * that end last come first, and of those the longest, so that Chaos Space Marines are not taken for Space Marines.
 */
function runsIn(name: string): string[] {
  const words = slug(name).split('-');
  return times(words.length, (dropped) => words.slice(0, words.length - dropped)).flatMap((head) =>
    head.map((_, start) => head.slice(start).join('-')),
  );
}

/** Matches a faction, in a list builder's words, to the armies of the rules and to the player's own. */
export function matchFaction({ rules, state }: Situation, player: Player, faction: string): FactionMatch {
  const named = (run: string): string | undefined => rules.lists.armyNamed(state, run);
  const own = slug(player.army);
  const yours = runsIn(player.army).map(named).find(Boolean) ?? player.army;
  const run = runsIn(faction).find((one) => one === own || named(one));
  const army = run === undefined ? null : (named(run) ?? null);
  return { army, yours, same: run === own || army === yours, clause: rules.lists.clause };
}
