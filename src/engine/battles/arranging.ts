import { firstRepeat } from '../../util/arrays.ts';
import type { CoreEventOf, Decision } from '../contract/command.ts';
import type { Dice } from '../dice/dice.ts';
import type { GameEvent } from '../log/events.ts';
import type { BattleOf, CoreState, TermsOf } from '../log/state.ts';
import { playersIn } from '../players/sides.ts';
import { refuse } from '../validation/refusal.ts';
import { ORGANISER, type Seat } from '../vocabulary/seat.ts';
import { dated } from './dates.ts';
import { notInvolved } from './fighting.ts';
import { nextBattleId, openBattle } from './ledger.ts';
import { put, type BattleRules } from './proposals.ts';

/** A battle that a player, or the organiser, asks for. */
export interface Challenge<State extends CoreState, Event extends GameEvent> {
  readonly clause: string;
  readonly terms: TermsOf<State>;
  readonly date: string | null | undefined;
  /** It is an attack, which cannot be declined. */
  readonly binding?: boolean;
  /** The event that opens it, and the rule set's `apply`. */
  opening(battle: string, agreed: boolean): Event;
  apply(state: State, event: Event): State;
}

/** Opens a battle. The organiser's is agreed at once, and a player's waits for the other sides. */
export function arranged<State extends CoreState, Event extends GameEvent>(
  rules: BattleRules<State, Event>,
  state: State,
  challenge: Challenge<State, Event>,
  actor: Seat,
  dice: Dice,
): Decision<Event | CoreEventOf<State>> {
  const by = challenge.binding ? ORGANISER : actor;
  const id = nextBattleId(state.battles);
  const opening = challenge.opening(id, by === ORGANISER);
  const after = challenge.apply(state, opening);
  const battle: BattleOf<State> = openBattle(after.battles, id);
  if (firstRepeat(playersIn(after, battle), String) >= 0)
    return refuse('same-player', 'A battle needs two different players.', challenge.clause);
  return (
    notInvolved(after, battle, actor) ?? [
      opening,
      ...put(rules, after, battle, challenge.terms, by, dice),
      ...dated(id, actor, challenge.date),
    ]
  );
}
