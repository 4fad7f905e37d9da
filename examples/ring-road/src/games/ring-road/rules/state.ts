import { z } from 'zod';
import type { CoreBattle } from '../../../engine/battles/battle.ts';
import { NOTHING_PLAYED, type CoreState, type Player } from '../../../engine/log/state.ts';
import { strangerTo } from '../../../engine/players/players.ts';
import {
  idField,
  playerFields,
  playerList,
  roundField,
  wholeOption,
} from '../../../engine/validation/fields.ts';
import { addProblems } from '../../../engine/validation/problems.ts';
import { countWhere } from '../../../util/arrays.ts';
import { STRONGHOLDS, type Stronghold } from '../vocabulary/terms.ts';

export const optionsSchema = z.strictObject({
  toTake: wholeOption(1, 6, 3, 'R4: Roll needed to take a stronghold'),
  toWin: wholeOption(7, STRONGHOLDS.length, 8, 'R6: Strongholds needed to win'),
});
export type Options = z.output<typeof optionsSchema>;

/** The terms that one player puts to the other. A draw has no winner. */
export interface Result {
  readonly kind: 'result';
  readonly winner: string | null;
}

/** The challenger is its first side. */
export interface Battle extends CoreBattle {
  readonly status: 'agreed' | 'fought' | 'lapsed';
  readonly stronghold: Stronghold;
}

export interface State extends CoreState<Player, Result, Battle> {
  readonly options: Options;
  /** Of each of the `STRONGHOLDS` in turn. Empty in the muster. */
  readonly holders: readonly string[];
  /** Who has made this round's challenge. */
  readonly challengers: readonly string[];
}

/** Reads a script's `options`, `players` and `position`. */
export const setup = z
  .strictObject({
    options: optionsSchema.prefault({}),
    players: playerList(z.strictObject(playerFields)),
    position: z
      .strictObject({ round: roundField.default(1), holders: z.array(idField).length(STRONGHOLDS.length) })
      .nullish(),
  })
  .superRefine(({ players, position }, context) => {
    const stranger = strangerTo(players);
    addProblems(context, position?.holders.flatMap((id, place) => stranger(id, 'holders', place)) ?? []);
  });
export type Setup = z.output<typeof setup>;

export function start({ options, players, position }: Setup): State {
  return {
    ...NOTHING_PLAYED,
    options,
    players: players.map(({ id, name = id, army }) => ({ id, name, army, status: 'playing' })),
    round: position?.round ?? 1,
    holders: position?.holders ?? [],
    challengers: [],
  };
}

export function inMuster({ holders }: State): boolean {
  return holders.length === 0;
}

export function heldBy({ holders }: State, player: string): number {
  return countWhere(holders, (holder) => holder === player);
}
