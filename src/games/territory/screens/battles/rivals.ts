import type { TerritoryView } from '../../index.ts';
import type { Standing } from '../../rules/views/view.ts';
import { rivalsLeft } from '../../vocabulary/rivals.ts';

export function opponentsMet({ position }: TerritoryView, player: string): Set<string> {
  const met = new Set<string>();
  for (const [a, b] of position.fought) if (a === player || b === player) met.add(a === player ? b : a);
  return met;
}

export function stillToFight(view: TerritoryView, player: Standing): Standing[] {
  return rivalsLeft(view.players, player, opponentsMet(view, player.id));
}
