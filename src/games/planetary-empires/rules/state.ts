import type { CoreBattle, Pair } from '../../../engine/battles/battle.ts';
import type { CoreState, Player } from '../../../engine/log/state.ts';
import type { Enrolment } from '../../shared/rules/army-chart.ts';
import type { Attempt } from '../../shared/rules/attempts.ts';
import type { MoralResult } from '../../shared/rules/result.ts';
import type { Spoil } from '../../shared/rules/spoils.ts';
import type { Tile } from '../../shared/rules/tiles.ts';
import type { Terrain } from '../../shared/vocabulary/tiles.ts';
import type { BattleTerms, Half, Spent, Unfought } from './events.ts';
import type { Options } from './options.ts';

export interface Commander extends Player, Enrolment {
  /** P25: joined late, and has yet to be given a map. */
  readonly newcomer: boolean;
}

export type Phase =
  | { readonly name: 'muster' }
  | {
      readonly name: 'laying';
      readonly size: number;
      readonly drawn: Terrain | null;
      readonly last: string | null;
    }
  /** `turnsLeft` is null until a player stops (P4). */
  | { readonly name: 'placing'; readonly last: string | null; readonly turnsLeft: readonly string[] | null }
  | { readonly name: 'draft' }
  | { readonly name: 'battles' }
  /** `order` is null until it has been fixed (P18). */
  | { readonly name: 'attempts'; readonly order: readonly string[] | null };

/** P6. The newcomers' draft of a new map goes on beside the round's battles. */
export interface Draft {
  readonly map: string;
  readonly players: readonly string[];
  readonly last: string | null;
}

/** Once it has a result, its `round` is the one in which that counts (P14). */
export interface Battle extends CoreBattle {
  readonly size: number;
  readonly status: 'proposed' | 'agreed' | 'fought' | Unfought;
  /** Empty until both have agreed to the battle. */
  readonly sheet: readonly Half[];
  readonly spent: readonly Spent[];
  readonly result: MoralResult | null;
}

export interface State extends CoreState<Commander, BattleTerms, Battle> {
  readonly options: Options;
  readonly phase: Phase;
  readonly tiles: readonly Tile[];
  /** Those that an edit took off the map. The chronicle still speaks of them. */
  readonly removedTiles: readonly Tile[];
  readonly draft: Draft | null;
  /** P23: the pairs that a position says have fought, whatever results are on record. */
  readonly metBefore: readonly Pair[];
  readonly attempts: readonly Attempt[];
  /** What each win has come to on the map, oldest first. */
  readonly spoils: readonly Spoil[];
  /** Who has rolled for a tile in this round, once for each roll. */
  readonly attemptsMade: readonly string[];
  /** P28: who has rolled or built in this round, once for each time. */
  readonly rewardsUsed: readonly string[];
  /** P14: the sheets of the battles called off in this round, whose dice their pairs keep. */
  readonly keptSheets: readonly (readonly Half[])[];
}
