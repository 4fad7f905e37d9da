import { dequal } from 'dequal';
import type { z } from 'zod';
import { offering, type CommandRule, type CoreEventOf, type Decision } from '../contract/command.ts';
import type { Dice } from '../dice/dice.ts';
import type { CoreEvent, GameEvent } from '../log/events.ts';
import type { CoreState, Proposal, Terms } from '../log/state.ts';
import { nameOf } from '../players/players.ts';
import { battleFields, reasonField } from '../validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../validation/refusal.ts';
import { ORGANISER, type Seat } from '../vocabulary/seat.ts';

type ProposalOf<State extends CoreState> = State['proposals'][number];

/** What a rule set says about the terms that its sides put to each other. */
export interface Agreement<State extends CoreState, Event extends GameEvent> {
  sideOf(state: State, player: string): string;
  /** Why the actor can answer nothing just now. */
  barred(state: State, actor: Seat): Refusal | undefined;
  /** What comes of the terms once they are confirmed. Any dice are rolled now. */
  agreed(state: State, proposal: ProposalOf<State>, dice: Dice): Decision<Event>;
  /** What comes of their being declined or withdrawn. */
  dropped(state: State, proposal: ProposalOf<State>): readonly Event[];
}

export function proposalOn<State extends CoreState>(
  state: State,
  battle: string,
): ProposalOf<State> | undefined {
  return state.proposals.find((proposal) => proposal.battle === battle);
}

export function propose<T extends Terms>(
  battle: string,
  by: string,
  awaiting: string,
  terms: T,
): CoreEvent<T> {
  return { type: 'proposed', battle, by, awaiting, terms };
}

function close(
  battle: string,
  by: Seat,
  outcome: Extract<CoreEvent, { type: 'proposal-closed' }>['outcome'],
): CoreEvent<never> {
  return { type: 'proposal-closed', battle, by, outcome };
}

/** Clears a battle's proposal, if it has one, because the matter has been settled another way. */
export function overtake(state: CoreState, battle: string): CoreEvent<never>[] {
  return proposalOn(state, battle) ? [close(battle, ORGANISER, 'overtaken')] : [];
}

/** The organiser's ruling on a battle's result, if that is disputed. It clears the proposal. */
function settlement(state: CoreState, battle: string): CoreEvent<never> | undefined {
  return proposalOn(state, battle)?.dispute ? { type: 'dispute-settled', battle } : undefined;
}

/** The organiser's terms stand at once. A player's wait for the other side. */
export function put<State extends CoreState, Event extends GameEvent>(
  agreement: Agreement<State, Event>,
  state: State,
  { battle, by, awaiting, terms }: Omit<Proposal<ProposalOf<State>['terms']>, 'dispute'>,
  dice: Dice,
): Decision<Event | CoreEventOf<State>> {
  if (by !== ORGANISER) {
    const standing = proposalOn(state, battle);
    const repeated = standing?.awaiting === awaiting && dequal(standing.terms, terms);
    return [repeated ? { type: 'proposal-repeated', battle, by } : propose(battle, by, awaiting, terms)];
  }
  const agreed = agreement.agreed(state, { battle, by, awaiting, terms, dispute: null }, dice);
  if (isRefusal(agreed)) return agreed;
  const ruling = terms.kind === 'result' && settlement(state, battle);
  return [...(ruling ? [ruling] : overtake(state, battle)), ...agreed];
}

/** Why a side may not put new terms about a battle: it owes an answer to the last ones. */
export function answerOwed(state: CoreState, battle: string, side: string): Refusal | undefined {
  const proposal = proposalOn(state, battle);
  if (proposal?.awaiting !== side || proposal.dispute) return undefined;
  return refuse('answer-owed', `${nameOf(state, proposal.by)} is waiting for your answer about this battle.`);
}

const disputeFields = battleFields.extend({ reason: reasonField.optional() });

type Answer<State extends CoreState, Event extends GameEvent, Schema extends z.ZodObject> = CommandRule<
  State,
  Event | CoreEventOf<State>,
  Schema,
  { readonly choices: readonly { readonly battle: string }[] }
>;

export interface AgreementCommands<State extends CoreState, Event extends GameEvent> {
  readonly confirm: Answer<State, Event, typeof battleFields>;
  readonly dispute: Answer<State, Event, typeof disputeFields>;
  readonly withdraw: Answer<State, Event, typeof battleFields>;
}

/** The three ways to answer a proposal, for a rule set to include among its commands. */
export function agreementCommands<State extends CoreState, Event extends GameEvent>(
  agreement: Agreement<State, Event>,
): AgreementCommands<State, Event> {
  type Objection = (state: State, proposal: Proposal, actor: Seat) => Refusal | undefined;
  type Outcome = Decision<Event | CoreEventOf<State>>;

  const notAwaited: Objection = (state, proposal, actor) =>
    actor === ORGANISER || agreement.sideOf(state, actor) === proposal.awaiting
      ? undefined
      : refuse('not-awaited', `It is for ${nameOf(state, proposal.awaiting)} to answer this.`);

  const disputedAlready: Objection = (_state, proposal) =>
    proposal.dispute
      ? refuse('disputed', 'This result is disputed already, and the organiser will settle it.')
      : undefined;

  const notProposer: Objection = (state, proposal, actor) =>
    agreement.sideOf(state, actor) === agreement.sideOf(state, proposal.by)
      ? undefined
      : refuse('not-yours', `Only ${nameOf(state, proposal.by)} can withdraw this.`);

  /** What the three commands share: each answers one battle's proposal, unless there is an objection. */
  function answering<Fields extends { battle: string }>(
    objection: Objection,
    outcome: (state: State, proposal: ProposalOf<State>, actor: Seat, fields: Fields, dice: Dice) => Outcome,
  ): Pick<Answer<State, Event, typeof battleFields>, 'answers' | 'barred' | 'prompt' | 'examples'> & {
    decide(state: State, fields: Fields, actor: Seat, dice: Dice): Outcome;
  } {
    return {
      answers: 'proposal',
      barred: (state, actor) => agreement.barred(state, actor),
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

  return {
    confirm: {
      summary: 'Agree to what the other side has proposed or reported. The organiser may confirm anything.',
      givenBy: ['player', 'organiser'],
      fields: battleFields,
      ...answering(notAwaited, (state, proposal, actor, _fields, dice) => {
        const agreed = agreement.agreed(state, proposal, dice);
        const ruling = actor === ORGANISER ? settlement(state, proposal.battle) : undefined;
        return isRefusal(agreed) ? agreed : [ruling ?? close(proposal.battle, actor, 'confirmed'), ...agreed];
      }),
    },
    dispute: {
      summary: 'Decline a proposal, or send a reported result to the organiser to settle.',
      givenBy: ['player'],
      fields: disputeFields,
      ...answering<z.output<typeof disputeFields>>(
        (state, proposal, actor) =>
          notAwaited(state, proposal, actor) ?? disputedAlready(state, proposal, actor),
        (state, proposal, by, { battle, reason = null }) =>
          proposal.terms.kind === 'result'
            ? [{ type: 'disputed', battle, by, reason }]
            : [close(battle, by, 'declined'), ...agreement.dropped(state, proposal)],
      ),
    },
    withdraw: {
      summary: 'Take back your own proposal or report while it is unconfirmed.',
      givenBy: ['player'],
      fields: battleFields,
      ...answering(notProposer, (state, proposal, actor) => [
        close(proposal.battle, actor, 'withdrawn'),
        ...agreement.dropped(state, proposal),
      ]),
    },
  };
}
