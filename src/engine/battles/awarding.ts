import type { BattlePrompt, CommandRule, CoreEventOf } from '../contract/command.ts';
import type { Dice } from '../dice/dice.ts';
import type { GameEvent } from '../log/events.ts';
import type { BattleOf, CoreState } from '../log/state.ts';
import { namesOf } from '../players/players.ts';
import { battleFields, idField } from '../validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../validation/refusal.ts';
import type { Seat } from '../vocabulary/seat.ts';
import { contendersIn } from './battle.ts';
import { offeringBattles } from './fighting.ts';
import { namedBattle } from './ledger.ts';
import { overtake } from './proposals.ts';

const fields = battleFields.extend({ winner: idField });

/** What a rule set says about a battle that is won with no game. */
export interface Awarding<State extends CoreState, Event extends GameEvent> {
  /** The clause that allows it, where that is the same in every campaign. */
  readonly clause?: string;
  barred(state: State, actor: Seat): Refusal | undefined;
  objection?(battle: BattleOf<State>, state: State): Refusal | undefined;
  /** Who could be given it, where that is not just its sides. */
  contenders?(state: State, battle: BattleOf<State>): readonly string[];
  awarded(state: State, battle: BattleOf<State>, winner: string, dice: Dice): readonly Event[];
}

/** The command by which the organiser gives an open battle to one side. */
export function awardCommand<State extends CoreState, Event extends GameEvent>(
  awarding: Awarding<State, Event>,
): CommandRule<
  State,
  Event | CoreEventOf<State>,
  typeof fields,
  BattlePrompt<{ readonly players: readonly string[] }>
> {
  const contendersOf = (state: State, battle: BattleOf<State>): readonly string[] =>
    awarding.contenders?.(state, battle) ?? contendersIn(battle);
  return {
    summary: `Award an unfought battle, against whoever would not play${awarding.clause ? ` (${awarding.clause})` : ''}.`,
    givenBy: ['organiser'],
    fields,
    answers: 'proposal',
    barred: (state, actor) => awarding.barred(state, actor),
    prompt: (state) =>
      offeringBattles(
        state,
        (battle) => awarding.objection?.(battle, state),
        (battle) => ({ players: contendersOf(state, battle) }),
      ),
    decide(state, { battle: id, winner }, _actor, dice) {
      const battle = namedBattle<BattleOf<State>>(state.battles, id, (open) =>
        awarding.objection?.(open, state),
      );
      if (isRefusal(battle)) return battle;
      const contenders = contendersOf(state, battle);
      if (!contenders.includes(winner))
        return refuse('bad-winner', `Award it to ${namesOf(state, contenders, 'or')}.`, awarding.clause);
      return [...overtake(state, id), ...awarding.awarded(state, battle, winner, dice)];
    },
    examples: ({ choices }) =>
      choices.flatMap(({ battle, players }) => players.map((winner) => ({ battle, winner }))),
  };
}
