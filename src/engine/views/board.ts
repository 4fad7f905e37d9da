import type { Numbered } from '../battles/battle.ts';
import type { Player } from '../log/state.ts';
import type { Seat } from '../vocabulary/seat.ts';
import type { Line } from './lines.ts';

/** What is awaited, and from whom. */
export interface Awaited {
  readonly sentence: string;
  readonly from: readonly Seat[];
  /** The battle whose card has the buttons that answer it, where it is awaited from the viewer. */
  readonly battle?: string | undefined;
  /** Why the viewer stands as they do, where that would otherwise be a puzzle. */
  readonly notes?: readonly Line[];
}

/** A board in the shape of a script's `position`. The rule set adds all but the round. It holds no secret. */
export interface Position {
  readonly round: number;
}

/** The part of a view that a rule set builds. It adds fields of its own. */
export interface Board {
  readonly awaited: Awaited;
  readonly players: readonly Player[];
  readonly position: Position;
  readonly battles: readonly Numbered[];
}
