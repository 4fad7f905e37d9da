import { present } from '../../../../util/arrays.ts';
import type { ConquestRoll } from '../../../shared/rules/conquest.ts';
import { addToTally, applyEffects } from '../effects/effects.ts';
import type { Step } from '../effects/step.ts';
import { counterOf } from '../effects/tallies.ts';
import { finished } from '../effects/triggers.ts';
import type { OwnEvent, Use } from '../events.ts';
import { packOf, withId } from '../pack/pack.ts';
import { priceOf, type Aim } from './choices.ts';

function useOf(
  { action, player, reward, tile }: Aim,
  roll: ConquestRoll | undefined,
  piece: string | undefined,
): Use {
  const use = {
    player,
    battle: reward?.battle ?? null,
    action: { id: action.id, name: action.name, clause: action.clause },
  };
  if (tile && action.kind === 'take')
    return { type: 'attempt-made', ...use, tile: tile.id, from: tile.owner, roll: roll ?? null };
  if (tile && piece !== undefined)
    return { type: 'piece-built', ...use, tile: tile.id, piece, ...(roll && { roll }) };
  return { type: 'action-taken', ...use, tile: tile?.id ?? null, ...(roll && { roll }) };
}

/** A use of an action whose roll, if it has one, has been made: the deed, its price, its effects, and what those set off. */
export function perform(step: Step, aim: Aim, roll: ConquestRoll | undefined, piece?: string): OwnEvent[] {
  const { action, player, reward } = aim;
  const { id, name, clause } = action;
  const tile = aim.tile?.id ?? null;
  const about = { me: player, tile, narrow: reward?.moral ?? false };
  const { state } = step;
  const price = priceOf(action, step.scope(about));
  const succeeds = roll?.taken ?? true;
  const cause =
    reward && tile !== null && action.kind !== 'other' ? { battle: reward.battle, tile } : undefined;

  step.emit(useOf(aim, roll, piece));
  for (const { tally: paid, amount } of price) {
    const tally = present(withId(packOf(state).tallies, paid), 'the tally of a price');
    addToTally(step, tally, present(counterOf(state, tally, player, tile), 'a count to pay from'), -amount, {
      reason: `for “${name}”`,
      clause,
      cause,
    });
  }
  if (succeeds && aim.tile && action.kind === 'take')
    step.captures.push({ tile: aim.tile.id, by: player, from: aim.tile.owner, cause });
  applyEffects(step, succeeds ? action.do : action.otherwise, { id, name, clause, about, cause });
  return finished(step);
}
