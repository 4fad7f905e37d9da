import { hasLeft } from '../../../../engine/players/players.ts';
import { refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { present } from '../../../../util/arrays.ts';
import { memoize } from '../../../../util/memoize.ts';
import { countOf, figure, minus } from '../../../../util/text.ts';
import { attemptsOf } from '../../../shared/rules/attempts.ts';
import type { Tile } from '../../../shared/rules/tiles.ts';
import { tallyOf } from '../effects/tallies.ts';
import { amountOf, isTrue } from '../formulas/evaluating.ts';
import { scopeOf, type Scope } from '../formulas/scope.ts';
import { holderOf, isFriendly, landOf, neverFalls, playersOfHolder } from '../map/land.ts';
import { noRoomOn, piecesLeft } from '../map/supply.ts';
import { cite, packOf, withId, type Action } from '../pack/pack.ts';
import { setting, settingsOf } from '../settings.ts';
import { timesUsed, type Reward, type State } from '../state.ts';
import { cannotPlay, outOfTurn, outside } from '../turns.ts';

/** What a player may do by the pack's actions, and why not. */

/** One way to use an action: with which win, and on which place. */
export interface Aim {
  readonly action: Action;
  readonly player: string;
  readonly reward: Reward | undefined;
  readonly tile: Tile | undefined;
}

/** P27: wins are used among the round's battles. */
export function rewardsAtOnce(state: State): boolean {
  return state.phase.name === 'battles' && settingsOf(state).rewardsAtOnce;
}

function notItsTime(state: State, { when, clause }: Action, player: string): Refusal | undefined {
  const { phase } = state;
  if (phase.name !== 'battles') return outside('attempts')(state) ?? outOfTurn(state, player, 'order');
  if (when === 'any-time') return cannotPlay(state, player);
  if (when === 'end-of-round') return refuse('wrong-phase', 'That is done at the end of the round.', clause);
  return rewardsAtOnce(state)
    ? undefined
    : refuse('wrong-phase', 'Attempts are made at the end of the round.', cite(state, 'attempts'));
}

export function usesAllowed(state: State, { perRound, when, price }: Action): number {
  const costsNothing = when !== 'after-win' && Object.keys(price).length === 0;
  return Math.min(LIMITS.usesInRound, setting(state, perRound ?? (costsNothing ? 1 : undefined)));
}

function usedUp(state: State, action: Action, player: string): Refusal | undefined {
  const allowed = usesAllowed(state, action);
  if (timesUsed(state, player, action.id) >= allowed)
    return refuse(
      'used-up',
      `“${action.name}” can be done ${allowed === 1 ? 'once' : countOf(allowed, 'time')} in a round.`,
      action.clause,
    );
  if (action.when !== 'after-win' || state.attempts.some((one) => one.player === player)) return undefined;
  return refuse(
    'no-attempt',
    'You have no attempt to make.',
    cite(state, rewardsAtOnce(state) ? 'timing' : 'attempts'),
  );
}

/** Why the player cannot use this action now, on any place. */
export function cannotUse(state: State, action: Action, player: string): Refusal | undefined {
  return notItsTime(state, action, player) ?? usedUp(state, action, player);
}

/** The loser's places (P17) or the one that was attacked, and those of any dropout (P24). */
function openTo(state: State, { player, loser, losers = [loser], tile }: Reward): Tile[] {
  if (tile !== undefined)
    return state.tiles.filter((one) => one.id === tile && !isFriendly(state, player, one));
  const gone = state.players
    .filter(hasLeft)
    .map(({ id }) => holderOf(state, id))
    .filter((id) => playersOfHolder(state, id).length === 0);
  const open = new Set([...losers, ...gone].filter((id) => id !== holderOf(state, player)));
  return state.tiles.filter(({ owner }) => owner !== null && open.has(owner));
}

/** The places at which an action can be aimed, before its own condition. */
export function placesFor(
  state: State,
  { action, player, reward }: Omit<Aim, 'tile'>,
): readonly (Tile | undefined)[] {
  switch (action.on) {
    case 'nothing':
      return [undefined];
    case 'own':
      return landOf(state, player);
    case 'loser':
      return reward ? openTo(state, reward) : [];
    case 'unowned':
      return landOf(state, null);
    case 'any':
      return state.tiles;
    default:
      return state.tiles.filter(
        (tile) => !isFriendly(state, player, tile) && (action.on === 'others' || tile.owner !== null),
      );
  }
}

export function scopeFor(shared: Scope, { player, tile, reward }: Aim): Scope {
  return { state: shared.state, budget: shared.budget, me: player, tile, narrow: reward?.moral ?? false };
}

/** So much of one tally. */
export interface Price {
  readonly tally: string;
  readonly amount: number;
}

const pricesOf = memoize(({ price }: Action) => Object.entries(price));

export function priceOf(action: Action, scope: Scope): Price[] {
  const { clause } = action;
  return pricesOf(action).map(([tally, formula]) => ({
    tally,
    amount: Math.max(0, amountOf(formula, scope, clause)),
  }));
}

function tooDear(action: Action, scope: Scope): Refusal | undefined {
  const { state, me, tile } = scope;
  for (const { tally: id, amount } of priceOf(action, scope)) {
    const tally = present(withId(packOf(state).tallies, id), 'the tally of a price');
    const has = tallyOf(state, tally, me, tile?.id ?? null);
    if (has - amount < tally.least)
      return refuse(
        'too-dear',
        `That costs ${figure(amount)} ${tally.name}, and you have ${minus(has)}.`,
        action.clause,
      );
  }
  return undefined;
}

/** The kinds that an action could build on a tile. */
export function piecesFor({ buildings }: Action, tile: Tile | undefined, left: readonly string[]): string[] {
  return left.filter((piece) => piece !== tile?.piece && (buildings?.includes(piece) ?? true));
}

/** Why an action cannot be used on one of the places at which it can be aimed. */
export function objectionTo(action: Action, scope: Scope): Refusal | undefined {
  const { state, tile } = scope;
  const full = action.kind === 'build' && tile ? noRoomOn(state, tile, action.swaps) : undefined;
  if (full) return full;
  if (action.kind === 'take' && tile && neverFalls(state, tile))
    return refuse('not-a-target', `${tile.name} cannot be taken.`, cite(state, 'map'));
  if (isTrue(action.if, scope, action.clause)) return tooDear(action, scope);
  return refuse(
    'not-allowed',
    `The rules do not allow “${action.name}” ${tile ? `on ${tile.name}` : 'now'}.`,
    action.clause,
  );
}

/** The wins that an action could use, or none for one that needs none. */
export function rewardsFor(state: State, { when }: Action, player: string): (Reward | undefined)[] {
  return when === 'after-win' ? attemptsOf(state, player) : [undefined];
}

/** Every legal use of some actions, one at a time, so that asking for any is quick. */
export function* aimsOf(state: State, actions: readonly Action[], player: string): Generator<Aim> {
  const shared = scopeOf(state);
  for (const action of actions) {
    if (cannotUse(state, action, player)) continue;
    const left = action.kind === 'build' ? piecesLeft(state) : undefined;
    for (const reward of rewardsFor(state, action, player)) {
      for (const tile of placesFor(state, { action, player, reward })) {
        const aim = { action, player, reward, tile };
        if (
          !objectionTo(action, scopeFor(shared, aim)) &&
          (!left || piecesFor(action, tile, left).length > 0)
        )
          yield aim;
      }
    }
  }
}

/** Whether a win is a try at conquest, and not just any reward. */
export function rewardsAreCaptures(state: State): boolean {
  return settingsOf(state).actions.some(({ when, kind }) => when === 'after-win' && kind === 'take');
}
