import { battleCount, battleNumber } from '../ledger.ts';
import type { Situation } from './affair.ts';

/** What an affair keeps about battles. */
export interface BattlePapers<Paper extends { readonly battle: string }> {
  readonly papers: readonly Paper[];
  /** How many battles had arisen by the latest entry. */
  readonly battles: number;
}

/** After an undo or a rewind, a new battle can have the id of one that is void. It must not inherit its papers. */
export function withoutVoided<Paper extends { readonly battle: string }>(
  kept: BattlePapers<Paper>,
  { state, latest }: Situation,
): BattlePapers<Paper> {
  const battles = battleCount(state.battles);
  if (battles === kept.battles) return kept;
  const arisen = latest.kind === 'play' && battles > kept.battles;
  return {
    battles,
    papers: kept.papers.filter(({ battle }) => !arisen || battleNumber(battle) <= kept.battles),
  };
}
