import { dequal } from 'dequal/lite';
import { present } from '../../util/arrays.ts';
import type { CoreEventOf } from '../contract/command.ts';
import type { Dice } from '../dice/dice.ts';
import type { CoreEvent, CoreEventCalled, GameEvent } from '../log/events.ts';
import type { BattleOf, CoreState, Proposal, TermsOf } from '../log/state.ts';
import { nameOf } from '../players/players.ts';
import { sideIn } from '../players/sides.ts';
import { refuse, type Refusal } from '../validation/refusal.ts';
import { ORGANISER, type Seat } from '../vocabulary/seat.ts';
import { contendersIn } from './battle.ts';
import { openBattle } from './ledger.ts';

/** What a rule set says about its battles. The terms that sides put to each other include a `battle`, a `call-off` and a `result`. */
export interface BattleRules<State extends CoreState, Event extends GameEvent> {
  /** Why the actor can answer no proposal just now. */
  barred(state: State, actor: Seat): Refusal | undefined;
  /** Why an open battle is not ready to be fought. */
  unready?(battle: BattleOf<State>, state: State): Refusal | undefined;
  /** What terms come to once they stand, whether the other sides agreed or the organiser gave them. Any dice are rolled now. */
  settle(state: State, battle: BattleOf<State>, terms: TermsOf<State>, dice: Dice): readonly Event[];
  /** Closes a battle whose challenge is declined or withdrawn. */
  declined?(battle: BattleOf<State>): Event;
}

export function proposalOn<State extends CoreState>(
  state: State,
  battle: string,
): State['proposals'][number] | undefined {
  return state.proposals.find((proposal) => proposal.battle === battle);
}

export function closed(
  battle: string,
  by: Seat,
  outcome: CoreEventCalled<'proposal-closed'>['outcome'],
): CoreEvent<never> {
  return { type: 'proposal-closed', battle, by, outcome };
}

/** Clears a battle's proposal, if it has one, because the matter has been settled another way. */
export function overtake(state: CoreState, battle: string): CoreEvent<never>[] {
  return proposalOn(state, battle) ? [closed(battle, ORGANISER, 'overtaken')] : [];
}

/** The organiser's ruling on a battle's result, if that is disputed. It clears the proposal. */
export function settlement(state: CoreState, battle: string): CoreEvent<never> | undefined {
  return proposalOn(state, battle)?.dispute ? { type: 'dispute-settled', battle } : undefined;
}

/** The organiser's terms stand at once. A player's wait for every other side. */
export function put<State extends CoreState, Event extends GameEvent>(
  rules: BattleRules<State, Event>,
  state: State,
  battle: BattleOf<State>,
  terms: TermsOf<State>,
  by: Seat,
  dice: Dice,
): (Event | CoreEventOf<State>)[] {
  const { id } = battle;
  if (by === ORGANISER) {
    const ruling = terms.kind === 'result' && settlement(state, id);
    return [...(ruling ? [ruling] : overtake(state, id)), ...rules.settle(state, battle, terms, dice)];
  }
  const [own, standing] = [sideIn(state, battle, by), proposalOn(state, id)];
  if (standing && sideIn(state, battle, standing.by) === own && dequal(standing.terms, terms))
    return [{ type: 'proposal-repeated', battle: id, by }];
  const [first, ...others] = contendersIn(battle).filter((side) => side !== own);
  return [
    {
      type: 'proposed',
      battle: id,
      by,
      awaiting: present(first, 'another side'),
      ...(others.length > 0 && { others }),
      terms,
    },
  ];
}

/** The player's side, if the proposal is waiting for its answer. */
export function partyTo(state: CoreState, { battle, parties }: Proposal, player: string): string | undefined {
  const side = sideIn(state, openBattle(state.battles, battle), player);
  return parties.find((party) => party === side);
}

/** Why the actor may not put new terms about a battle: their side owes an answer to the last ones. */
export function answerOwed(state: CoreState, battle: string, actor: Seat): Refusal | undefined {
  const proposal = proposalOn(state, battle);
  if (!proposal || proposal.dispute || partyTo(state, proposal, actor) === undefined) return undefined;
  return refuse('answer-owed', `${nameOf(state, proposal.by)} is waiting for your answer about this battle.`);
}
