import { opponentOf, type Pair } from '../../../../engine/battles/battle.ts';
import { totalOf, type Modifier } from '../../../../engine/dice/modifier.ts';
import { countOf } from '../../../../util/text.ts';
import { tilesOf } from '../../../shared/rules/tiles.ts';
import { kindOf } from '../options.ts';
import type { Half } from '../shapes.ts';
import { attackerIn, type State, type SurfaceBattle } from '../state.ts';
import { controls, planetOf } from '../system/planets.ts';

/** S25: the kind of the planet that the player defends or attacks from, while in control of it. */
function bonusOf(state: State, battle: SurfaceBattle, player: string): string | null {
  if (battle.kind === 'ground') return null;
  const base = player === attackerIn(battle) ? battle.from : battle.planet;
  return state.planets.find((planet) => planet.id === base && controls(planet, player))?.kind ?? null;
}

export function drawSheet(state: State, battle: SurfaceBattle, pair: Pair): Half[] {
  const { options } = state;
  const held = (player: string): number => tilesOf(planetOf(state, battle.planet).tiles, player).length;
  return pair.map((player) => {
    const ahead = Math.max(0, held(player) - held(opponentOf(pair, player)));
    const [penalty, half] = [ahead * options.pointsPerTile, Math.floor(battle.size / 2)];
    const bonus = bonusOf(state, battle, player);
    const kind = bonus === null ? undefined : kindOf(options, bonus);
    const modifiers: Modifier[] = [
      {
        reason: `for being ${countOf(ahead, 'tile')} ahead${penalty > half ? ', stopped at half' : ''}`,
        value: -Math.min(penalty, half),
        clause: 'S22',
      },
      { reason: `for the bonus: ${kind?.name ?? 'none'}`, value: kind?.points ?? 0, clause: 'S25' },
    ].filter(({ value }) => value !== 0);
    return { player, tiles: held(player), points: battle.size + totalOf(modifiers), modifiers, bonus };
  });
}
