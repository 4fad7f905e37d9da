import type { Numbered } from '../../ledger.ts';
import type { Allowance } from '../../list-rules.ts';
import type { Situation } from '../affair.ts';
import { pointsIn, type ArmyLists, type KeptList } from './kept.ts';

export interface Verdict {
  readonly points: number;
  /** 0 for a list that is within its allowance. */
  readonly over: number;
}

/** A player's list, if there is one, against the points that it may have. */
export interface ListCheck {
  readonly player: string;
  readonly allowed: number;
  /** A list can still be attached or changed. */
  readonly open: boolean;
  readonly list: (KeptList & Verdict) | null;
  /** The list is the fleet's own, since none has been attached to this battle. */
  readonly borrowed: boolean;
}

function check({ player, points: allowed }: Allowance, list: KeptList | undefined): ListCheck {
  const judged = list && { ...list, points: pointsIn(list), over: Math.max(0, pointsIn(list) - allowed) };
  return { player, allowed, open: true, list: judged ?? null, borrowed: false };
}

function fleetListOf({ forFleets }: ArmyLists, player: string): KeptList | undefined {
  return forFleets.find((kept) => kept.player === player)?.list;
}

/** One for each half of the battle's sheet. */
export function battleChecks(data: ArmyLists, { rules, state }: Situation, battle: Numbered): ListCheck[] {
  const open = state.battles.open.includes(battle);
  // A fleet's list can change once the battle is over, and then no longer says what fought.
  const borrows = open && rules.lists.fleets?.fight(battle);
  return (rules.lists.allowances?.(battle) ?? []).map((allowance) => {
    const { player } = allowance;
    const own = data.forBattles.papers.findLast(
      (kept) => kept.battle === battle.id && kept.player === player,
    );
    const lent = borrows && !own ? fleetListOf(data, player) : undefined;
    return { ...check(allowance, own?.list ?? lent), open, borrowed: lent !== undefined };
  });
}

/** Undefined for a player with no fleet. */
export function fleetCheck(
  data: ArmyLists,
  { rules, state }: Situation,
  player: string,
): ListCheck | undefined {
  const points = rules.lists.fleets?.points(state, player);
  return points === undefined ? undefined : check({ player, points }, fleetListOf(data, player));
}
