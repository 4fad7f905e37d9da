import type { Command } from '../../../../engine/contract/command.ts';
import { playersOn } from '../../../../engine/players/sides.ts';
import { bestBy, present } from '../../../../util/arrays.ts';
import { deploymentOf } from '../armies/deployment.ts';
import { fullestSelection } from '../armies/selections.ts';
import { battleInHand, shareOf } from '../battles/battle.ts';
import { countAt } from '../map/field.ts';
import { distanceHome } from '../map/land.ts';
import { attack } from '../moving/attacks.ts';
import { movesOf } from '../moving/reach.ts';
import { retreat } from '../results/ground.ts';
import type { Combatant, State } from '../state.ts';
import { sideOf } from '../turns.ts';

/** The least that a side can do in its go, as one of its players would give it. */
export function leastGo(state: State, player: string): Command {
  const { field, step } = state;
  const side = sideOf(state, player);
  const nearestHome = (squares: readonly string[]): string =>
    present(bestBy(squares, (square) => -distanceHome(field.land, side, square))[0], 'a square');
  switch (step) {
    case 'deployment': {
      const { squares, counters } = deploymentOf(state, side);
      return { do: 'deploy', to: { [nearestHome(squares)]: counters } };
    }
    case 'move': {
      const { forced, choices } = movesOf(field, side);
      const [force] = forced ? bestBy(choices, ({ from }) => countAt(field, side, from)) : [];
      if (!force) return { do: 'pass' };
      return {
        do: 'move',
        from: force.from,
        to: { [nearestHome(force.to)]: countAt(field, side, force.from) },
      };
    }
    case 'attack': {
      const duty = attack.prompt(state, player);
      const breakouts = duty?.forced ? duty.prospects : [];
      const [best] = bestBy(breakouts, ({ attacker, defender }) => attacker.counters / defender.counters);
      return best ? { do: 'attack', from: best.attacker.square, to: best.defender.square } : { do: 'pass' };
    }
    case 'retreat':
      return { do: 'retreat', path: retreat.prompt(state, player)?.choices[0]?.path };
    default:
      return { do: 'advance', to: {} };
  }
}

/**
 * The next step towards sealing the standard plan: the fullest army, and another commander if those named cannot
 * field one. G22: a side that can field nothing concedes. The other side's plan is never looked at.
 */
export function leastPlan(state: State, combatant: Combatant): Command {
  const { side, contingents, points } = combatant;
  const battle = battleInHand(state).id;
  const players = playersOn(state, side);
  const forSide = { battle, for: players[0]?.id };
  const unpicked = contingents.find(({ picked }) => !picked);
  if (state.options.fightWithoutList || (contingents.length > 0 && !unpicked))
    return { do: 'seal-plan', plan: 'standard', ...forSide };

  const named = players.find(({ id }) => id === unpicked?.player);
  const detachments = fullestSelection(named?.list ?? [], shareOf(combatant)).map(({ id }) => id);
  if (named && detachments.length > 0) return { do: 'pick-detachments', battle, detachments, for: named.id };
  const able = players.find(({ list }) => fullestSelection(list, points).length > 0);
  return able ? { do: 'name-commanders', players: [able.id], ...forSide } : { do: 'concede', ...forSide };
}
