import type { z } from 'zod';
import { offering, type BattlePrompt, type CommandRule, type CoreEventOf } from '../contract/command.ts';
import type { Dice } from '../dice/dice.ts';
import type { GameEvent } from '../log/events.ts';
import type { BattleOf, CoreState, TermsOf } from '../log/state.ts';
import { playersIn } from '../players/sides.ts';
import { battleFields } from '../validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../validation/refusal.ts';
import { ORGANISER, type Seat } from '../vocabulary/seat.ts';
import type { CoreBattle } from './battle.ts';
import { namedBattle } from './ledger.ts';
import { answerOwed, proposalOn, put, type BattleRules } from './proposals.ts';

export function notInvolved(state: CoreState, battle: CoreBattle, actor: Seat): Refusal | undefined {
  return actor === ORGANISER || playersIn(state, battle).includes(actor)
    ? undefined
    : refuse('not-your-battle', 'That is other players’ battle.');
}

/** Why the actor has no say in a battle that is ready to be fought, or why it is not one. */
export function notFighting<State extends CoreState>(
  rules: BattleRules<State, GameEvent>,
  state: State,
  battle: BattleOf<State>,
  actor: Seat,
): Refusal | undefined {
  return notInvolved(state, battle, actor) ?? rules.unready?.(battle, state);
}

/** The open battles to which there is no objection, as the choices of a prompt. */
export function offeringBattles<State extends CoreState, Choice extends object = object>(
  { battles }: State,
  objection: (battle: BattleOf<State>) => Refusal | undefined,
  choiceOf?: (battle: BattleOf<State>) => Choice,
): BattlePrompt<Choice> | undefined {
  return offering(
    battles.open
      .filter((battle) => !objection(battle))
      .map((battle) => Object.assign({ battle: battle.id }, choiceOf?.(battle))),
  );
}

/** What a rule set says about the report of a game. */
export interface ReportRules<State extends CoreState, Schema extends z.ZodObject, Choice> extends Pick<
  CommandRule<State>,
  'summary' | 'barred'
> {
  readonly fields: Schema;
  /** What the form for one battle needs to know. */
  choice(state: State, battle: BattleOf<State>): Choice;
  /** The `result` that the fields come to. */
  terms(state: State, battle: BattleOf<State>, fields: z.output<Schema>): TermsOf<State> | Refusal;
  examples(choice: Choice & { readonly battle: string }, dice: Dice): z.input<Schema>[];
}

export function reportCommand<
  State extends CoreState,
  Event extends GameEvent,
  Schema extends z.ZodObject & z.ZodType<{ battle: string }>,
  Choice extends object,
>(
  rules: BattleRules<State, Event>,
  reporting: ReportRules<State, Schema, Choice>,
): CommandRule<State, Event | CoreEventOf<State>, Schema, BattlePrompt<Choice>> {
  const objection = (state: State, battle: BattleOf<State>, actor: Seat): Refusal | undefined =>
    notFighting(rules, state, battle, actor) ?? answerOwed(state, battle.id, actor);
  return {
    summary: reporting.summary,
    givenBy: ['player', 'organiser'],
    fields: reporting.fields,
    answers: 'proposal',
    barred: (state, actor) => reporting.barred?.(state, actor) ?? rules.barred(state, actor),
    prompt: (state, actor) =>
      offeringBattles(
        state,
        (battle) => objection(state, battle, actor),
        (battle) => reporting.choice(state, battle),
      ),
    decide(state, fields, actor, dice) {
      const battle = namedBattle<BattleOf<State>>(state.battles, fields.battle, (open) =>
        objection(state, open, actor),
      );
      if (isRefusal(battle)) return battle;
      const terms = reporting.terms(state, battle, fields);
      return isRefusal(terms) ? terms : put(rules, state, battle, terms, actor, dice);
    },
    examples: ({ choices }, dice) => choices.flatMap((choice) => reporting.examples(choice, dice)),
  };
}

const REPORTED = refuse('reported', 'This battle has a reported result.');

/** The organiser can call off any open battle. Players need each other's word. */
export function callOffCommand<State extends CoreState, Event extends GameEvent>(
  rules: BattleRules<State, Event>,
  rule: Pick<CommandRule<State>, 'summary' | 'barred'> & Partial<Pick<CommandRule, 'givenBy'>>,
): CommandRule<State, Event | CoreEventOf<State>, typeof battleFields, BattlePrompt> {
  const objection = (state: State, battle: BattleOf<State>, actor: Seat): Refusal | undefined =>
    actor === ORGANISER
      ? undefined
      : (rules.barred(state, actor) ??
        notFighting(rules, state, battle, actor) ??
        answerOwed(state, battle.id, actor) ??
        (proposalOn(state, battle.id)?.terms.kind === 'result' ? REPORTED : undefined));
  return {
    givenBy: ['player', 'organiser'],
    ...rule,
    fields: battleFields,
    answers: 'proposal',
    prompt: (state, actor) => offeringBattles(state, (battle) => objection(state, battle, actor)),
    decide(state, { battle: id }, actor, dice) {
      const battle = namedBattle<BattleOf<State>>(state.battles, id, (open) => objection(state, open, actor));
      return isRefusal(battle) ? battle : put(rules, state, battle, { kind: 'call-off' }, actor, dice);
    },
    examples: ({ choices }) => [...choices],
  };
}
