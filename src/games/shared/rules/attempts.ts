import { battleNumber } from '../../../engine/battles/ledger.ts';
import type { Command } from '../../../engine/contract/command.ts';
import { bestBy } from '../../../util/arrays.ts';

/** P17: earned by a win, and not yet used. */
export interface Attempt {
  readonly battle: string;
  readonly player: string;
  readonly loser: string;
  readonly moral: boolean;
}

/** One for each of the player's wins that still has an attempt, oldest battle first. */
export function attemptsOf<A extends Attempt>(
  { attempts }: { readonly attempts: readonly A[] },
  player: string,
): A[] {
  const byBattle = new Map(attempts.filter((one) => one.player === player).map((one) => [one.battle, one]));
  return [...byBattle.values()].sort((a, b) => battleNumber(a.battle) - battleNumber(b.battle));
}

/** A failed attempt costs nothing, so the likeliest is always worth rolling. */
export function bestAttempt(
  choices: readonly { readonly battle: string; readonly tile: string; readonly chance: number }[] = [],
): Command | undefined {
  const hopeful = choices.filter(({ chance }) => chance > 0);
  const [best] = bestBy(
    hopeful.filter(({ battle }) => battle === hopeful[0]?.battle),
    ({ chance }) => chance,
  );
  return best && { do: 'conquer', battle: best.battle, tile: best.tile };
}
