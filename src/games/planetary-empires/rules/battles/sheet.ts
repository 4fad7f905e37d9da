import type { Pair } from '../../../../engine/battles/battle.ts';
import { rollValue } from '../../../../engine/dice/dice-value.ts';
import type { Dice } from '../../../../engine/dice/dice.ts';
import { totalOf, type Modifier } from '../../../../engine/dice/modifier.ts';
import { findPlayer } from '../../../../engine/players/players.ts';
import { present, times } from '../../../../util/arrays.ts';
import { countOf } from '../../../../util/text.ts';
import { rowFor } from '../../../shared/rules/army-chart.ts';
import { holds, tilesOf } from '../../../shared/rules/tiles.ts';
import { wordFor } from '../../../shared/vocabulary/tiles.ts';
import { PIECE_OF, type Asset } from '../../vocabulary/terms.ts';
import type { Half, Strength } from '../events.ts';
import type { Options } from '../options.ts';
import type { State } from '../state.ts';

/** What a player brings to the comparison, before it is made. */
interface Holdings {
  readonly player: string;
  readonly tiles: number;
  readonly assets: Readonly<Record<Asset, Omit<Strength, 'edge'>>>;
  readonly keptRolls: readonly number[];
}

/** Works out a battle's sheet, and rolls its dice: the chart's player by player, then the bastions' (P14). */
export function drawSheet(state: State, pair: Pair, points: number, dice: Dice): Half[] {
  const kept = state.keptSheets.filter((sides) => sides.every(({ player }) => pair.includes(player))).flat();
  const first = holdingsOf(state, pair[0], kept, dice);
  const second = holdingsOf(state, pair[1], kept, dice);
  return [
    sideOf(first, second, points, state.options, dice),
    sideOf(second, first, points, state.options, dice),
  ];
}

function holdingsOf(state: State, player: string, keptSides: readonly Half[], dice: Dice): Holdings {
  const own = tilesOf(state.tiles, player);
  const row = rowFor(state.options.armyChart, present(findPlayer(state, player), player));
  const kept = keptSides.filter((side) => side.player === player);
  const worth = (asset: Asset): Omit<Strength, 'edge'> => {
    const held = own.filter((tile) => holds(tile, PIECE_OF[asset])).length;
    const figure = row[asset];
    if (held === 0) return { held, figure, face: null, total: 0 };
    const keptFace = kept.map(({ strengths }) => strengths[asset].face).findLast((face) => face !== null);
    const { value, face } = rollValue(
      figure,
      dice,
      { what: `the worth of a ${wordFor(PIECE_OF[asset])}`, whose: [player] },
      keptFace,
    );
    return { held, figure, face, total: held * value };
  };
  return {
    player,
    tiles: own.length,
    assets: { power: worth('power'), bastion: worth('bastion'), manufactorum: worth('manufactorum') },
    keptRolls: kept.reduce<readonly number[]>(
      (rolls, { bastionRolls }) => [...bastionRolls, ...rolls.slice(bastionRolls.length)],
      [],
    ),
  };
}

/** P9. Anything against zero is at least triple. */
function edgeOf(mine: number, theirs: number, { doubleEdge, tripleEdge }: Options): number {
  if (mine <= theirs) return 0;
  if (mine >= theirs * tripleEdge) return 3;
  return mine >= theirs * doubleEdge ? 2 : 1;
}

function sideOf(mine: Holdings, theirs: Holdings, points: number, options: Options, dice: Dice): Half {
  const strength = (asset: Asset): Strength => ({
    edge: edgeOf(mine.assets[asset].total, theirs.assets[asset].total, options),
    ...mine.assets[asset],
  });
  const strengths = {
    power: strength('power'),
    bastion: strength('bastion'),
    manufactorum: strength('manufactorum'),
  };
  const behind = theirs.tiles - mine.tiles;
  const { edge } = strengths.manufactorum;
  const bonuses: Modifier[] = [
    {
      reason: `for being ${countOf(behind, 'tile')} behind`,
      value: behind * options.pointsPerTile,
      clause: 'P8',
    },
    { reason: `for a manufactorum edge of ${edge}`, value: edge * options.manufactorumPoints, clause: 'P10' },
  ].filter(({ value }) => value > 0);
  const bastionDice = strengths.bastion.edge * options.bastionDicePerStep;
  const purpose = { what: 'the command bastions', whose: [mine.player] };
  const bastionRolls = times(bastionDice, (index) => mine.keptRolls[index] ?? dice.roll(6, purpose));
  return {
    player: mine.player,
    tiles: mine.tiles,
    points: points + totalOf(bonuses),
    bonuses,
    strengths,
    power: strengths.power.edge * options.powerPerStep,
    bastionDice,
    bastionRolls,
    specialRules: bastionRolls.filter((face) => face >= options.specialRuleOn).length,
  };
}
