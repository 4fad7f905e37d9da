import { z } from 'zod';
import {
  agreementCommands,
  answerOwed,
  overtake,
  put,
  type Agreement,
} from '../../../../engine/battles/agreement.ts';
import type { Decision } from '../../../../engine/contract/command.ts';
import type { Dice } from '../../../../engine/dice/dice.ts';
import { battleFields, DRAW, pointsField } from '../../../../engine/validation/fields.ts';
import { refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { ORGANISER, type Seat } from '../../../../engine/vocabulary/seat.ts';
import { unique } from '../../../../util/arrays.ts';
import { figure } from '../../../../util/text.ts';
import { otherRole, ROLES, SIDE_NAMES, SIDES } from '../../vocabulary/terms.ts';
import {
  battleInHand,
  notInBattle,
  notYetSealed,
  partOf,
  retreatDeclared,
  roleOfSide,
  wrongBattle,
} from '../battles/battle.ts';
import { fieldsNothing } from '../battles/picking.ts';
import { revelation } from '../battles/plans.ts';
import { command, type Event } from '../command.ts';
import { allowance } from '../moving/attacks.ts';
import type { BattleTerms } from '../shapes.ts';
import type { State } from '../state.ts';
import { hasLeft, sideOf } from '../turns.ts';
import { outcomeOf } from './outcome.ts';

export const GAME_TURNS = 6;

/** G21. */
export const SIZES_ON_OFFER = [1000, 1500, 2000];

/** What terms come to once they stand, whether the other side confirmed them or the organiser gave them. */
function settle(state: State, terms: BattleTerms, dice: Dice): Event[] {
  const battle = battleInHand(state);
  if (terms.kind === 'size') {
    const [attackers, defenders] = [battle.attacker.counters, battle.defender.counters];
    const points = {
      attacker: allowance(terms.points, attackers, defenders),
      defender: allowance(terms.points, defenders, attackers),
    };
    return [{ type: 'size-agreed', battle: battle.id, size: terms.points, points }];
  }
  const { winner, turns, stranded } = terms;
  const hidden = ROLES.filter((role) => !battle[role].revealed);
  return [
    ...hidden.map((role) => revelation(battle, role)),
    ...outcomeOf(battle, { winner, turns, stranded }, false, dice),
  ];
}

const agreement: Agreement<State, Event> = {
  sideOf,
  barred: hasLeft,
  agreed: (state, { terms }, dice) => settle(state, terms, dice),
  dropped: () => [],
};

export const answers = agreementCommands(agreement);

function putTo(state: State, terms: BattleTerms, by: Seat, dice: Dice): Decision<Event> {
  const battle = battleInHand(state);
  const awaiting = by === ORGANISER ? by : battle[otherRole(partOf(state, by).role)].side;
  return put(agreement, state, { battle: battle.id, by, awaiting, terms }, dice);
}

function owesAnswer(state: State, actor: Seat): Refusal | undefined {
  return actor === ORGANISER ? undefined : answerOwed(state, battleInHand(state).id, sideOf(state, actor));
}

function sizeIsSet(state: State): Refusal | undefined {
  const sealing = ROLES.some((role) => battleInHand(state)[role].sealed);
  return sealing ? refuse('sealed', 'The size is agreed before any plan is sealed.', 'G21') : undefined;
}

export const proposeSize = command({
  summary: 'Propose another size for the battle (G21). Once it is agreed, both sides pick again.',
  givenBy: ['player', 'organiser'],
  fields: battleFields.extend({ points: pointsField }),
  answers: 'proposal',
  barred: (state, actor) => notInBattle(state, actor) ?? sizeIsSet(state) ?? owesAnswer(state, actor),
  prompt(state) {
    const { smallestBattle, battlePoints } = state.options;
    const sizes = unique([smallestBattle, ...SIZES_ON_OFFER, battlePoints]).filter(
      (size) => size >= smallestBattle,
    );
    return { battle: battleInHand(state).id, sizes };
  },
  decide(state, { battle, points }, actor, dice) {
    const { smallestBattle } = state.options;
    if (points < smallestBattle)
      return refuse('too-small', `A battle has at least ${figure(smallestBattle)} points.`, 'G21');
    return wrongBattle(state, battle) ?? putTo(state, { kind: 'size', points }, actor, dice);
  },
  examples: ({ battle, sizes }) => sizes.map((points) => ({ battle, points })),
});

const turnsHint = `A battle lasts 1 to ${GAME_TURNS} turns`;

export const turnsField = z.int(turnsHint).min(1, turnsHint).max(GAME_TURNS, turnsHint);
export const strandedField = z.int().min(0).max(LIMITS.sideCounters);

export const report = command({
  summary: 'Report the battle’s result (G31). The organiser’s report also settles a dispute.',
  givenBy: ['player', 'organiser'],
  fields: battleFields.extend({
    winner: z.enum([...SIDES, DRAW]),
    turns: turnsField.default(GAME_TURNS),
    stranded: strandedField.default(0),
  }),
  answers: 'proposal',
  barred: (state, actor) => notYetSealed(state, actor) ?? owesAnswer(state, actor),
  prompt(state) {
    const battle = battleInHand(state);
    // By the declared plan: the form must be the same for a true retreat and a false one.
    const choice = {
      battle: battle.id,
      sides: ROLES.map((role) => battle[role].side),
      stranded: retreatDeclared(battle),
    };
    return { choices: [choice] };
  },
  decide(state, { battle: id, winner, turns, stranded }, actor, dice) {
    const battle = battleInHand(state);
    if (winner !== DRAW && !roleOfSide(battle, winner))
      return refuse('bad-winner', `This is no battle of ${SIDE_NAMES[winner]}.`, 'G31');
    const result = {
      winner: winner === DRAW ? null : winner,
      turns,
      stranded: retreatDeclared(battle) ? stranded : 0,
    };
    return wrongBattle(state, id) ?? putTo(state, { kind: 'result', ...result }, actor, dice);
  },
  examples: ({ choices }) =>
    choices.flatMap(({ battle, sides, stranded }) => [
      { battle, winner: DRAW } as const,
      ...sides.flatMap((winner) =>
        [3, 5, 6].map((turns) => ({ battle, winner, turns, stranded: stranded ? turns % 2 : 0 })),
      ),
    ]),
});

export const concede = command({
  summary: 'Concede the battle (G22): your side loses in 1 turn, and the plans are discarded.',
  givenBy: ['player'],
  fields: battleFields,
  answers: 'proposal',
  barred: notInBattle,
  prompt: (state, actor) => ({ battle: battleInHand(state).id, fieldsNothing: fieldsNothing(state, actor) }),
  decide(state, { battle: id }, actor, dice) {
    const battle = battleInHand(state);
    const winner = battle[otherRole(partOf(state, actor).role)].side;
    return (
      wrongBattle(state, id) ?? [
        ...overtake(state, id),
        ...outcomeOf(battle, { winner, turns: 1, stranded: 0 }, true, dice),
      ]
    );
  },
  examples: ({ battle }) => [{ battle }],
});
