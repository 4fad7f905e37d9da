import type { Dice } from '../../../engine/dice/dice.ts';
import { unlessRuleFails } from '../../../engine/validation/refusal.ts';
import { countWhere, sum } from '../../../util/arrays.ts';
import { memoize } from '../../../util/memoize.ts';
import type { Tile } from '../../shared/rules/tiles.ts';
import type { Aim } from '../rules/actions/choices.ts';
import { perform } from '../rules/actions/performing.ts';
import { contendersOf } from '../rules/battles/arranging.ts';
import { giveTile } from '../rules/effects/effects.ts';
import { Step } from '../rules/effects/step.ts';
import { tallyOf } from '../rules/effects/tallies.ts';
import { afterResult, finished } from '../rules/effects/triggers.ts';
import { holderOf, landOf } from '../rules/map/land.ts';
import { packOf, type Pack } from '../rules/pack/pack.ts';
import type { State } from '../rules/state.ts';
import { scoreOf } from '../rules/winning/ranking.ts';

/** How a bot judges a position under any pack: by the score, and a little by whatever may come to count. */

const LAND = 0.25;
const BUILDING = 0.15;
const TALLY = 0.02;

/** Tallies that buy something are worth only what they buy. */
const keepsakesOf = memoize(({ tallies, actions }: Pack) =>
  tallies.filter(
    ({ id, on }) => (on === 'player' || on === 'side') && actions.every(({ price }) => !(id in price)),
  ),
);

function worthTo(state: State, player: string): number {
  const land = landOf(state, player);
  return (
    scoreOf(state, [holderOf(state, player)]) +
    LAND * land.length +
    BUILDING * countWhere(land, ({ piece }) => piece !== null) +
    TALLY * sum(keepsakesOf(packOf(state)).map((tally) => tallyOf(state, tally, player, null)))
  );
}

/** Any die of an effect falls in the middle, so that trying a choice out costs no lot. */
const MIDDLING: Dice = { roll: (sides) => Math.ceil(sides / 2), draw: () => 0 };

function gainBy(state: State, player: string, play: (step: Step) => unknown): number {
  const step = new Step(state, MIDDLING);
  return unlessRuleFails(
    () => (play(step), worthTo(step.state, player) - worthTo(state, player)),
    () => 0,
  );
}

/** What an action would gain the player if it succeeded. */
export function gainFromAction(state: State, aim: Aim, piece: string | undefined): number {
  return gainBy(state, aim.player, (step) => perform(step, aim, undefined, piece));
}

export function gainFromPlace(state: State, player: string, tile: Tile): number {
  return gainBy(state, player, (step) => giveTile(step, tile, player, { reason: '', clause: null }));
}

/** What the rules for a result would gain the player, who is named first, for a win. */
export function gainFromWin(state: State, player: string, opponent: string, tile: string): number {
  const sides = contendersOf(state, [[player], [opponent]]);
  const result = { winner: holderOf(state, player), moral: false };
  return gainBy(
    state,
    player,
    (step) => (afterResult(step, { id: '', sides, size: 0, tile, game: null, result }), finished(step)),
  );
}
