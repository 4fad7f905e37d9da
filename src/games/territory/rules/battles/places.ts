import { nameOf } from '../../../../engine/players/players.ts';
import { refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { oddsOf, type Odds } from '../../../shared/rules/conquest.ts';
import type { Tile } from '../../../shared/rules/tiles.ts';
import { rollFor } from '../actions/rolls.ts';
import { isTrue } from '../formulas/evaluating.ts';
import { scopeOf, type Scope } from '../formulas/scope.ts';
import { isFriendly, playersOfHolder } from '../map/land.ts';
import { packOf } from '../pack/pack.ts';
import { settingsOf } from '../settings.ts';
import type { State } from '../state.ts';

/** The places that battles are fought over. */

/** Those who must defend a place. With none, any rival may agree to. */
export function defendersOf(state: State, tile: Tile): string[] {
  return packOf(state).battles.place === 'attacked' ? playersOfHolder(state, tile.owner) : [];
}

/** Why `me` cannot ask for a battle over the place. */
export function cannotFightOver(
  scope: Scope & { readonly me: string; readonly tile: Tile },
): Refusal | undefined {
  const { state, me, tile } = scope;
  const { battles, cites } = packOf(state);
  if (battles.place === 'attacked') {
    if (isFriendly(state, me, tile))
      return refuse('not-a-target', `${tile.name} is held by your own side.`, cites.battles);
    if (
      state.battles.open.some((battle) => battle.tile === tile.id) ||
      state.attempts.some((won) => won.tile === tile.id)
    )
      return refuse('under-attack', `${tile.name} is being fought over already.`, cites.battles);
  }
  return isTrue(battles.target, scope, cites.battles)
    ? undefined
    : refuse(
        'not-a-target',
        `The rules do not let ${nameOf(state, me)} fight over ${tile.name}.`,
        cites.battles,
      );
}

/** A place over which a battle can be asked for. */
export interface PlaceOnOffer {
  readonly tile: string;
  /** Those of the prompt's challengers who may. */
  readonly by: readonly string[];
  readonly defenders: readonly string[];
  /** For a player: the roll that a win would earn for it, as things stand. */
  readonly odds?: Odds | undefined;
}

export function placesOnOffer(
  state: State,
  challengers: readonly string[],
  player: string | undefined,
): PlaceOnOffer[] {
  const { place } = packOf(state).battles;
  if (place === 'none') return [];
  const shared = scopeOf(state);
  const taking =
    place === 'attacked'
      ? settingsOf(state).actions.find(({ kind, on }) => kind === 'take' && on === 'loser')
      : undefined;
  return state.tiles.flatMap((tile) => {
    const by = challengers.filter((me) => !cannotFightOver({ ...shared, me, tile }));
    if (by.length === 0) return [];
    const roll =
      taking && player !== undefined ? rollFor(taking, { ...shared, me: player, tile }) : undefined;
    return [{ tile: tile.id, by, defenders: defendersOf(state, tile), odds: roll && oddsOf(roll) }];
  });
}
