import { z } from 'zod';
import {
  agreementCommands,
  answerOwed,
  proposalOn,
  propose,
  put,
  type Agreement,
} from '../../engine/agreement.ts';
import { offering, type Decision } from '../../engine/command.ts';
import { dated, dateField } from '../../engine/dates.ts';
import { pick, type Dice } from '../../engine/dice.ts';
import { battleFields, DRAW, idField, pointsField } from '../../engine/fields.ts';
import { namedBattle, nextBattleId, openBattle } from '../../engine/ledger.ts';
import { unique } from '../../engine/lists.ts';
import { findPlayer, namesOf, unknownPlayer } from '../../engine/players.ts';
import { isRefusal, refuse, type Refusal } from '../../engine/refusal.ts';
import { ORGANISER, type Seat } from '../../engine/seat.ts';
import { command, type Event, type OwnEvent } from './events.ts';
import { opponentOf, suggestedFor } from './meetings.ts';
import { drawSheet } from './sheet.ts';
import type { Battle, BattleTerms, Result, State, Unfought } from './state.ts';
import { teamOf } from './teams.ts';
import { outside, stillIn } from './turns.ts';

export const NOT_YOUR_BATTLE = refuse('not-your-battle', 'That is other players’ battle.');

export function cannotFight(state: State, id: string): Refusal | undefined {
  const player = findPlayer(state, id);
  if (!player) return unknownPlayer(id);
  return player.status === 'left'
    ? refuse('dropped-out', `${player.name} has left the campaign.`, 'P24')
    : undefined;
}

export function dropBattle({ id, players }: Battle, how: Unfought): OwnEvent {
  return { type: 'battle-dropped', battle: id, players, how };
}

export function fought({ options }: State, { id, players }: Battle, result: Result): OwnEvent {
  const attempts = result.winner === null ? 0 : options.attemptsPerWin;
  return { type: 'battle-fought', battle: id, players, result, attempts };
}

/** What terms come to once they stand, whether the opponent confirmed them or the organiser gave them. */
function settle(state: State, battle: Battle, terms: BattleTerms, dice: Dice): OwnEvent[] {
  const { id, players, points } = battle;
  switch (terms.kind) {
    case 'battle':
      return [{ type: 'sheet-drawn', battle: id, sides: drawSheet(state, players, points, dice) }];
    case 'call-off':
      return [dropBattle(battle, 'called-off')];
    case 'result':
      return [fought(state, battle, { winner: terms.winner, moral: terms.moral })];
  }
}

const agreement: Agreement<State, OwnEvent> = {
  sideOf: (_state, player) => player,
  barred: outside('battles'),
  agreed: (state, { battle, terms }, dice) => settle(state, openBattle(state.battles, battle), terms, dice),
  dropped: (state, { battle, terms }) =>
    terms.kind === 'battle' ? [dropBattle(openBattle(state.battles, battle), 'declined')] : [],
};

export const answers = agreementCommands(agreement);

function putTo(state: State, battle: Battle, terms: BattleTerms, by: Seat, dice: Dice): Decision<Event> {
  return put(
    agreement,
    state,
    { battle: battle.id, by, awaiting: opponentOf(battle.players, by), terms },
    dice,
  );
}

export const arrange = command({
  summary: 'Arrange a battle (P7). Its sheet is worked out once both players have agreed to it (P14).',
  givenBy: ['player', 'organiser'],
  fields: z.strictObject({
    players: z.tuple([idField, idField]),
    points: pointsField,
    date: dateField.nullish(),
  }),
  barred: (state, actor) =>
    outside('battles')(state) ?? (actor === ORGANISER ? undefined : cannotFight(state, actor)),
  prompt(state, actor) {
    const { smallestBattle, largestBattle } = state.options;
    const player = findPlayer(state, actor);
    const everybody = stillIn(state).map(({ id }) => id);
    return {
      challengers: actor === ORGANISER ? everybody : [actor],
      opponents: everybody.filter((id) => !teamOf(state.options, actor).includes(id)),
      suggested: player ? suggestedFor(state, player) : [],
      teams: state.options.teams,
      sizes: unique([smallestBattle, Math.round((smallestBattle + largestBattle) / 2), largestBattle]),
    };
  },
  decide(state, { players, points, date }, actor, dice) {
    const refusal = cannotFight(state, players[0]) ?? cannotFight(state, players[1]);
    if (refusal) return refusal;
    if (players[0] === players[1])
      return refuse('same-player', 'A battle needs two different players.', 'P7');
    if (teamOf(state.options, players[0]).includes(players[1]))
      return refuse('team-mates', 'Team-mates do not fight each other.', 'P29');
    const byOrganiser = actor === ORGANISER;
    if (!byOrganiser && !players.includes(actor)) return NOT_YOUR_BATTLE;
    const battle = nextBattleId(state.battles);
    return [
      { type: 'battle-arranged', battle, players, points, byOrganiser },
      byOrganiser
        ? { type: 'sheet-drawn', battle, sides: drawSheet(state, players, points, dice) }
        : propose(battle, actor, opponentOf(players, actor), { kind: 'battle', points }),
      ...dated(battle, actor, date),
    ];
  },
  examples: ({ challengers, opponents, teams, sizes }, dice) =>
    challengers.flatMap((challenger) =>
      opponents
        .filter((opponent) => !teamOf({ teams }, challenger).includes(opponent))
        .map((opponent) => ({
          players: [challenger, opponent] as [string, string],
          points: pick(sizes, dice),
        })),
    ),
});

/** Why the actor has no say in an open battle that both players have agreed to, or why it is not one. */
export function notTheirs(battle: Battle, actor: Seat): Refusal | undefined {
  if (actor !== ORGANISER && !battle.players.includes(actor)) return NOT_YOUR_BATTLE;
  return battle.status === 'agreed'
    ? undefined
    : refuse('not-agreed', 'Both players must first agree to the battle.', 'P14');
}

function cannotReport(state: State, battle: Battle, actor: Seat): Refusal | undefined {
  return notTheirs(battle, actor) ?? answerOwed(state, battle.id, actor);
}

function cannotCallOff(state: State, battle: Battle, actor: Seat): Refusal | undefined {
  if (actor === ORGANISER) return undefined;
  const reported = proposalOn(state, battle.id)?.terms.kind === 'result';
  return (
    cannotReport(state, battle, actor) ??
    (reported ? refuse('reported', 'This battle has a reported result.') : undefined)
  );
}

export const report = command({
  summary: 'Report a battle’s result (P15). The organiser’s report also settles a dispute.',
  givenBy: ['player', 'organiser'],
  fields: battleFields.extend({
    winner: idField.describe('A player, or `draw`.'),
    moral: z.boolean().default(false),
  }),
  barred: outside('battles'),
  prompt: (state, actor) =>
    offering(
      state.battles.open
        .filter((battle) => !cannotReport(state, battle, actor))
        .map(({ id, players }) => ({ battle: id, players })),
    ),
  decide(state, { battle: id, winner, moral }, actor, dice) {
    const battle = namedBattle(state.battles, id, (open) => cannotReport(state, open, actor));
    if (isRefusal(battle)) return battle;
    if (winner !== DRAW && !battle.players.includes(winner)) {
      return refuse(
        'bad-winner',
        `The winner is ${namesOf(state, battle.players, 'or')}, or it is a draw.`,
        'P15',
      );
    }
    if (winner === DRAW && moral) return refuse('bad-winner', 'A moral win needs a winner.', 'P15');
    return putTo(
      state,
      battle,
      { kind: 'result', winner: winner === DRAW ? null : winner, moral },
      actor,
      dice,
    );
  },
  examples: ({ choices }) =>
    choices.flatMap(({ battle, players }) => [
      { battle, winner: DRAW },
      ...players.flatMap((winner) => [
        { battle, winner },
        { battle, winner, moral: true },
      ]),
    ]),
});

export const callOff = command({
  summary: 'Call a battle off. Its pair keeps the sheet’s dice for the rest of the round (P14).',
  givenBy: ['player', 'organiser'],
  fields: battleFields,
  barred: outside('battles'),
  prompt: (state, actor) =>
    offering(
      state.battles.open
        .filter((battle) => !cannotCallOff(state, battle, actor))
        .map(({ id }) => ({ battle: id })),
    ),
  decide(state, { battle: id }, actor, dice) {
    const battle = namedBattle(state.battles, id, (open) => cannotCallOff(state, open, actor));
    return isRefusal(battle) ? battle : putTo(state, battle, { kind: 'call-off' }, actor, dice);
  },
  examples: ({ choices }) => [...choices],
});
