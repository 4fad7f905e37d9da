import type { Player } from '../../../engine/log/state.ts';
import { areAllies } from '../../../engine/vocabulary/allies.ts';

type Rival = Pick<Player, 'id' | 'status' | 'side'>;

/** P23: those whom a player has still to fight. Dropouts and team-mates (P29) are not required, and newcomers are. */
export function rivalsLeft<P extends Rival>(
  players: readonly P[],
  player: Rival,
  met: Pick<ReadonlySet<string>, 'has'>,
): P[] {
  return players.filter(
    (other) => !met.has(other.id) && other.status !== 'left' && !areAllies(player, other),
  );
}
