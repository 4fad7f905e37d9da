import { z } from 'zod';
import {
  agreementCommands,
  answerOwed,
  proposalOn,
  propose,
  put,
  type Agreement,
} from '../../engine/agreement.ts';
import { offering } from '../../engine/command.ts';
import { dated, dateField } from '../../engine/dates.ts';
import { battleFields, idField, pointsField } from '../../engine/fields.ts';
import { namedBattle, nextBattleId, openBattle } from '../../engine/ledger.ts';
import { findPlayer, nameOf, unknownPlayer } from '../../engine/players.ts';
import { isRefusal, refuse, type Refusal } from '../../engine/refusal.ts';
import { ORGANISER, type Seat } from '../../engine/seat.ts';
import { NOT_YOUR_BATTLE } from '../planetary-empires/battles.ts';
import { opponentOf } from '../planetary-empires/meetings.ts';
import { calledOff, dropped, fleetsFought, groundFought, pairOf } from './aftermath.ts';
import { apply } from './apply.ts';
import { command, type OwnEvent } from './events.ts';
import { namedPlanet, occupiersOf, occupies } from './planets.ts';
import { drawSheet } from './sheet.ts';
import type { Battle, BattleTerms, State } from './state.ts';
import { outside } from './turns.ts';

/** What terms come to once they stand, whether the opponent confirmed them or the organiser gave them. */
export function settle(state: State, battle: Battle, terms: BattleTerms): OwnEvent[] {
  if (terms.kind === 'call-off') return calledOff(state, battle);
  const result = terms.kind === 'result' ? terms.result : undefined;
  if (battle.kind === 'fleet') return result && 'left' in result ? fleetsFought(state, battle, result) : [];
  if (result && 'tabled' in result) return groundFought(state, battle, result);
  return [{ type: 'sheet-drawn', battle: battle.id, sides: drawSheet(state, battle, pairOf(battle)) }];
}

export const agreement: Agreement<State, OwnEvent> = {
  sideOf: (_state, player) => player,
  barred: outside('battles'),
  agreed: (state, { battle, terms }) => settle(state, openBattle(state.battles, battle), terms),
  dropped: (state, { battle, terms }) =>
    terms.kind === 'battle' ? [dropped(openBattle(state.battles, battle), 'declined')] : [],
};

export const answers = agreementCommands(agreement);

/** The player who must answer what the actor says about a battle. */
export function opponentIn(battle: Battle, actor: Seat): string {
  return battle.players.find((player) => player !== actor) ?? actor;
}

/** Why the actor has no say in a battle that is ready to be fought, or why it is not one. */
export function notTheirs(battle: Battle, actor: Seat): Refusal | undefined {
  if (actor !== ORGANISER && !battle.players.includes(actor)) return NOT_YOUR_BATTLE;
  if (battle.status === 'declared')
    return refuse('not-landed', 'The attacker has first to roll the landing.', 'S20');
  return battle.status === 'agreed'
    ? undefined
    : refuse('not-agreed', 'Both players must first agree to the battle.', 'S23');
}

export const arrange = command({
  summary: 'Arrange a battle between two players who share a planet (S23).',
  givenBy: ['player', 'organiser'],
  fields: z.strictObject({
    planet: idField,
    players: z.tuple([idField, idField]),
    points: pointsField.optional(),
    date: dateField.nullish(),
  }),
  barred: outside('battles'),
  prompt(state, actor) {
    const fronts = state.planets
      .map((planet) => ({ planet: planet.id, players: occupiersOf(planet) }))
      .filter(({ players }) => players.length > 1 && (actor === ORGANISER || players.includes(actor)));
    return (
      offering(fronts) && {
        choices: fronts,
        points: state.options.points,
        challenger: actor === ORGANISER ? null : actor,
      }
    );
  },
  decide(state, { planet: id, players, points = state.options.points, date }, actor) {
    const planet = namedPlanet(state, id);
    if (isRefusal(planet)) return planet;
    const absent = players.find((player) => !occupies(planet, player));
    if (absent !== undefined) {
      return findPlayer(state, absent)
        ? refuse('no-troops', `${nameOf(state, absent)} has no troops on ${planet.name}.`, 'S23')
        : unknownPlayer(absent);
    }
    if (players[0] === players[1])
      return refuse('same-player', 'A battle needs two different players.', 'S23');
    const byOrganiser = actor === ORGANISER;
    if (!byOrganiser && !players.includes(actor)) return NOT_YOUR_BATTLE;
    const battle = nextBattleId(state.battles);
    const objectives = state.options.groundObjectives;
    const arranged = {
      type: 'battle-arranged',
      battle,
      players,
      planet: id,
      points,
      objectives,
      byOrganiser,
    } as const;
    const terms = { kind: 'battle', planet: id, points } as const;
    if (!byOrganiser)
      return [
        arranged,
        propose(battle, actor, opponentOf(players, actor), terms),
        ...dated(battle, actor, date),
      ];
    const after = apply(state, arranged);
    return [
      arranged,
      ...settle(after, openBattle(after.battles, battle), terms),
      ...dated(battle, actor, date),
    ];
  },
  examples: ({ choices, challenger }) =>
    choices.flatMap(({ planet, players }) => {
      const first = challenger ?? players[0] ?? '';
      return players
        .filter((other) => other !== first)
        .map((other) => ({ planet, players: [first, other] as [string, string] }));
    }),
});

function cannotCallOff(state: State, battle: Battle, actor: Seat): Refusal | undefined {
  if (actor === ORGANISER) return undefined;
  const reported = proposalOn(state, battle.id)?.terms.kind === 'result';
  return (
    outside('battles')(state) ??
    notTheirs(battle, actor) ??
    answerOwed(state, battle.id, actor) ??
    (reported ? refuse('reported', 'This battle has a reported result.') : undefined)
  );
}

export const callOff = command({
  summary: 'Call a battle off. The attacker stays out, or goes back to where the fleet set out (S7).',
  givenBy: ['player', 'organiser'],
  fields: battleFields,
  prompt: (state, actor) =>
    offering(
      state.battles.open
        .filter((battle) => !cannotCallOff(state, battle, actor))
        .map(({ id }) => ({ battle: id })),
    ),
  decide(state, { battle: id }, by, dice) {
    const battle = namedBattle(state.battles, id, (open) => cannotCallOff(state, open, by));
    if (isRefusal(battle)) return battle;
    return put(
      agreement,
      state,
      { battle: id, by, awaiting: opponentIn(battle, by), terms: { kind: 'call-off' } },
      dice,
    );
  },
  examples: ({ choices }) => [...choices],
});
