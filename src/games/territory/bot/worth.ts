import { openBattle } from '../../../engine/battles/ledger.ts';
import type { Dice } from '../../../engine/dice/dice.ts';
import { totalOf } from '../../../engine/dice/modifier.ts';
import { unlessRuleFails } from '../../../engine/validation/refusal.ts';
import { countWhere, sum } from '../../../util/arrays.ts';
import { memoize } from '../../../util/memoize.ts';
import { oddsOf } from '../../shared/rules/conquest.ts';
import { tileFrom, type Tile } from '../../shared/rules/tiles.ts';
import { MAIN_MAP } from '../../shared/vocabulary/tiles.ts';
import type { Aim } from '../rules/actions/choices.ts';
import { perform } from '../rules/actions/performing.ts';
import { rollFor } from '../rules/actions/rolls.ts';
import { apply } from '../rules/apply/index.ts';
import { contendersOf } from '../rules/battles/arranging.ts';
import { drawSheet } from '../rules/battles/sheet.ts';
import { Step } from '../rules/effects/step.ts';
import { tallyOf } from '../rules/effects/tallies.ts';
import { afterResult, finished } from '../rules/effects/triggers.ts';
import { scopeOf } from '../rules/formulas/scope.ts';
import { holderOf, landOf } from '../rules/map/land.ts';
import { packOf, type Pack } from '../rules/pack/pack.ts';
import { withSides } from '../rules/players/sides.ts';
import { settingsOf, type Settings } from '../rules/settings.ts';
import { blankState, type State } from '../rules/state.ts';
import { scoreOf } from '../rules/winning/ranking.ts';

/** How a bot judges under any pack: by the score, and a little by whatever may come to count. */

const WORTH = { land: 0.25, building: 0.1, tally: 0.02, pointOnSheet: 0.003, againstCapture: 0.03 };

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
    WORTH.land * land.length +
    WORTH.building * countWhere(land, ({ piece }) => piece !== null) +
    WORTH.tally * sum(keepsakesOf(packOf(state)).map((tally) => tallyOf(state, tally, player, null)))
  );
}

/** Any die falls in the middle, so that trying a choice out costs no lot. */
const MIDDLING: Dice = { roll: (sides) => Math.ceil(sides / 2), draw: () => 0 };

function gainBy(state: State, player: string, play: (step: Step) => unknown): number {
  const step = new Step(state, MIDDLING);
  return unlessRuleFails(
    () => (play(step), worthTo(step.state, player) - worthTo(state, player)),
    () => 0,
  );
}

type Kind = Pick<Tile, 'terrain' | 'piece'>;

/** On a map of one such place and a rival's: what it scores, what it adds to a sheet, and how hard it is to lose. */
function appraisal({ pack, options }: State, { terrain, piece }: Kind): number {
  const players = ['a', 'b'].map(
    (id) => ({ id, name: id, army: '', status: 'playing', newcomer: false }) as const,
  );
  const bare = withSides({ ...blankState(pack, { ...options, teams: [] }), players });
  const [own, rivals] = [{ terrain, piece }, { terrain: packOf(bare).grounds[0]?.id }].map((kind, index) =>
    tileFrom(
      {
        ...kind,
        id: String(index),
        map: MAIN_MAP,
        at: [index, 0],
        owner: holderOf(bare, players[index]?.id ?? ''),
      },
      index,
    ),
  ) as [Tile, Tile];
  const opening = {
    type: 'battle-arranged',
    battle: 'b1',
    players: ['a', 'b'],
    points: 1000,
    byOrganiser: true,
  } as const;
  const state = apply({ ...bare, tiles: [own, rivals], links: [[own.id, rivals.id]] }, opening);
  const taking = settingsOf(state).actions.find(({ kind }) => kind === 'take');
  return unlessRuleFails(
    () => {
      const sheet = drawSheet(state, openBattle(state.battles, 'b1'), MIDDLING).find(
        (event) => event.type === 'sheet-drawn',
      );
      const roll = taking && rollFor(taking, scopeOf(state, 'b', own));
      const held = worthTo(state, 'a') - worthTo({ ...state, tiles: [rivals] }, 'a');
      return (
        held +
        WORTH.pointOnSheet * totalOf(sheet?.sides[0]?.bonuses ?? []) -
        WORTH.againstCapture * totalOf(roll ? oddsOf(roll).modifiers : [])
      );
    },
    () => WORTH.land,
  );
}

const appraisalsOf = memoize<Settings, Map<string, Map<string | null, number>>>(() => new Map());

/** What holding a place of this kind is worth. It follows from the rules alone, so it is worked out once. */
export function worthOfPlace(state: State, kind: Kind): number {
  const known = appraisalsOf(settingsOf(state));
  const ofGround = known.get(kind.terrain) ?? new Map<string | null, number>();
  let worth = ofGround.get(kind.piece);
  if (worth === undefined)
    known.set(kind.terrain, ofGround.set(kind.piece, (worth = appraisal(state, kind))));
  return worth;
}

/** What an action would gain the player if it succeeded. One that does more than take or build has to be tried out. */
export function gainFromAction(state: State, aim: Aim, piece: string | undefined): number {
  const { action, tile } = aim;
  const isPlain =
    action.do.length === 0 &&
    Object.keys(action.price).length === 0 &&
    packOf(state).rules.every(({ when }) => when !== 'capture');
  if (!tile || !isPlain || action.kind === 'other' || (action.kind === 'build' && action.on !== 'own'))
    return gainBy(state, aim.player, (step) => perform(step, aim, undefined, piece));
  return piece === undefined
    ? worthOfPlace(state, tile)
    : worthOfPlace(state, { terrain: tile.terrain, piece }) - worthOfPlace(state, tile);
}

/** What the rules for a result would gain the player, who is named first, for a win. */
export function gainFromWin(state: State, player: string, opponent: string, tile: string): number {
  const sides = contendersOf(state, [[player], [opponent]]);
  const result = { winner: holderOf(state, player), moral: false };
  return gainBy(
    state,
    player,
    (step) => (afterResult(step, { id: '', sides, size: 0, tile, game: null }, result), finished(step)),
  );
}
