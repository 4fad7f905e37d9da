import type { z } from 'zod';
import {
  offering,
  type BattlePrompt,
  type CommandRule,
  type CoreEventOf,
  type Decision,
} from '../contract/command.ts';
import type { Dice } from '../dice/dice.ts';
import type { GameEvent } from '../log/events.ts';
import type { CoreState, Proposal } from '../log/state.ts';
import { nameOf, namesOf } from '../players/players.ts';
import { sideIn } from '../players/sides.ts';
import { battleFields, reasonField } from '../validation/fields.ts';
import { refuse, type Refusal } from '../validation/refusal.ts';
import { ORGANISER, type Seat } from '../vocabulary/seat.ts';
import { openBattle } from './ledger.ts';
import { closed, partyTo, proposalOn, settlement, type BattleRules } from './proposals.ts';

const disputeFields = battleFields.extend({ reason: reasonField.optional() });

type Answer<
  State extends CoreState,
  Event extends GameEvent,
  Schema extends z.ZodObject = typeof battleFields,
> = CommandRule<State, Event | CoreEventOf<State>, Schema, BattlePrompt>;

type Objection = (state: CoreState, proposal: Proposal, actor: Seat) => Refusal | undefined;

const notAwaited: Objection = (state, proposal, actor) =>
  actor === ORGANISER || partyTo(state, proposal, actor) !== undefined
    ? undefined
    : refuse('not-awaited', `It is for ${namesOf(state, proposal.parties)} to answer this.`);

const cannotDispute: Objection = (state, proposal, actor) =>
  notAwaited(state, proposal, actor) ??
  (proposal.dispute
    ? refuse('disputed', 'This result is disputed already, and the organiser will settle it.')
    : undefined);

const notProposer: Objection = (state, { battle: id, by }, actor) => {
  const battle = openBattle(state.battles, id);
  return sideIn(state, battle, actor) === sideIn(state, battle, by)
    ? undefined
    : refuse('not-yours', `Only ${nameOf(state, by)} can withdraw this.`);
};

/** The three ways to answer a proposal. */
export function agreementCommands<State extends CoreState, Event extends GameEvent>(
  rules: BattleRules<State, Event>,
): {
  confirm: Answer<State, Event>;
  dispute: Answer<State, Event, typeof disputeFields>;
  withdraw: Answer<State, Event>;
} {
  type Open = State['proposals'][number];
  type Outcome = Decision<Event | CoreEventOf<State>>;
  type Fields = z.output<typeof disputeFields>;

  /** What the three commands share: each answers one battle's proposal, unless there is an objection. */
  function answering(
    objection: Objection,
    outcome: (state: State, proposal: Open, actor: Seat, fields: Fields, dice: Dice) => Outcome,
  ): Omit<Answer<State, Event, typeof disputeFields>, 'summary' | 'givenBy' | 'fields'> {
    return {
      answers: 'proposal',
      barred: (state, actor) => rules.barred(state, actor),
      prompt: (state, actor) =>
        offering(
          state.proposals.filter((open) => !objection(state, open, actor)).map(({ battle }) => ({ battle })),
        ),
      decide(state, fields, actor, dice) {
        const proposal = proposalOn(state, fields.battle);
        if (!proposal)
          return refuse('nothing-proposed', 'Nothing about that battle is waiting for an answer.');
        return objection(state, proposal, actor) ?? outcome(state, proposal, actor, fields, dice);
      },
      examples: ({ choices }) => [...choices],
    };
  }

  function dropped(state: State, { battle, terms }: Open, by: Seat, how: 'declined' | 'withdrawn'): Outcome {
    const off = terms.kind === 'battle' ? rules.declined?.(openBattle(state.battles, battle)) : undefined;
    return [closed(battle, by, how), ...(off ? [off] : [])];
  }

  return {
    confirm: {
      summary: 'Agree to what another side has proposed or reported. The organiser may confirm anything.',
      givenBy: ['player', 'organiser'],
      fields: battleFields,
      ...answering(notAwaited, (state, proposal, by, { battle }, dice) => {
        const side = partyTo(state, proposal, by);
        if (side !== undefined && proposal.parties.length > 1)
          return [{ type: 'proposal-accepted', battle, by, side }];
        const ruling = by === ORGANISER ? settlement(state, battle) : undefined;
        return [
          ruling ?? closed(battle, by, 'confirmed'),
          ...rules.settle(state, openBattle(state.battles, battle), proposal.terms, dice),
        ];
      }),
    },
    dispute: {
      summary: 'Decline a proposal, or send a reported result to the organiser to settle.',
      givenBy: ['player'],
      fields: disputeFields,
      ...answering(cannotDispute, (state, proposal, by, { battle, reason = null }) =>
        proposal.terms.kind === 'result'
          ? [{ type: 'disputed', battle, by, reason }]
          : dropped(state, proposal, by, 'declined'),
      ),
    },
    withdraw: {
      summary: 'Take back your own proposal or report while it is unconfirmed.',
      givenBy: ['player'],
      fields: battleFields,
      ...answering(notProposer, (state, proposal, by) => dropped(state, proposal, by, 'withdrawn')),
    },
  };
}
