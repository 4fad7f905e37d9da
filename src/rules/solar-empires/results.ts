import type { z } from 'zod';
import { answerOwed, overtake, put } from '../../engine/agreement.ts';
import { offering } from '../../engine/command.ts';
import type { Dice } from '../../engine/dice.ts';
import { battleFields, idField } from '../../engine/fields.ts';
import { namedBattle, openBattle } from '../../engine/ledger.ts';
import { unique } from '../../engine/lists.ts';
import { namesOf } from '../../engine/players.ts';
import { isRefusal, refuse, type Refusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/seat.ts';
import { dropped, pairOf } from './aftermath.ts';
import { applyAll } from './apply.ts';
import { agreement, notTheirs, opponentIn, settle } from './battles.ts';
import { command, type OwnEvent } from './events.ts';
import { comeDown, FLEETS_FIRST } from './landing.ts';
import { occupiersOf, planetOf } from './planets.ts';
import { leastAfloat, resultOf, scoreFields } from './scoring.ts';
import type { Battle, State } from './state.ts';
import { outside } from './turns.ts';

function cannotReport(state: State, battle: Battle, actor: Seat): Refusal | undefined {
  return notTheirs(battle, actor) ?? answerOwed(state, battle.id, actor);
}

/** What a result's form needs to know. */
export interface Scorecard {
  readonly battle: string;
  /** Null in space. */
  readonly objectives: number | null;
  /** What each brought and, in space, the fewest points left that do not cripple the fleet. */
  readonly sides: readonly { readonly player: string; readonly points: number; readonly least: number }[];
}

function scorecardOf(state: State, battle: Battle): Scorecard {
  const inSpace = battle.kind === 'fleet';
  return {
    battle: battle.id,
    objectives: inSpace ? null : battle.objectives,
    sides: battle.sides.map(({ player, points }) => ({
      player,
      points,
      least: inSpace ? leastAfloat(state, player) : 0,
    })),
  };
}

const reportFields = battleFields.extend(scoreFields);

function exampleResults({ battle, objectives, sides }: Scorecard): z.input<typeof reportFields>[] {
  return sides.flatMap(({ player, points }): z.input<typeof reportFields>[] =>
    objectives === null
      ? [
          { battle, left: { [player]: 0 } },
          { battle, left: { [player]: Math.ceil(points / 2) }, disengaged: player },
        ]
      : [
          { battle, objectives: { [player]: objectives } },
          { battle, objectives: { [player]: 1 } },
          { battle, objectives: {}, destroyed: { [player]: points } },
          { battle, objectives: {}, destroyed: {} },
          { battle, tabled: player },
        ],
  );
}

export const report = command({
  summary:
    'Report a battle’s scores, on the ground (S21) or in space (S16). The organiser’s report also settles a dispute.',
  givenBy: ['player', 'organiser'],
  fields: reportFields,
  barred: outside('battles'),
  prompt: (state, actor) =>
    offering(
      state.battles.open
        .filter((battle) => !cannotReport(state, battle, actor))
        .map((battle) => scorecardOf(state, battle)),
    ),
  decide(state, fields, by, dice) {
    const battle = namedBattle(state.battles, fields.battle, (open) => cannotReport(state, open, by));
    if (isRefusal(battle)) return battle;
    const result = resultOf(state, battle, fields);
    if (isRefusal(result)) return result;
    return put(
      agreement,
      state,
      { battle: battle.id, by, awaiting: opponentIn(battle, by), terms: { kind: 'result', result } },
      dice,
    );
  },
  examples: ({ choices }) => choices.flatMap(exampleResults),
});

function cannotAward(battle: Battle): Refusal | undefined {
  if (battle.status === 'proposed') return refuse('not-agreed', 'That is only a challenge so far.', 'S23');
  return battle.kind === 'landing' && battle.after !== null ? FLEETS_FIRST : undefined;
}

/** Until a landing is rolled, anybody on the planet might be its defender. */
function contenders(state: State, battle: Battle): string[] {
  const holders =
    battle.status === 'declared' && battle.kind === 'landing'
      ? occupiersOf(planetOf(state, battle.planet))
      : [];
  return unique([...battle.players, ...holders]);
}

/** A plain win with no game: in space, the loser disengages unharmed. */
function awarded(state: State, battle: Battle, winner: string, dice: Dice): OwnEvent[] {
  if (battle.kind === 'landing' && battle.status === 'declared') {
    if (winner !== battle.players[0]) return [dropped(battle, 'repelled')];
    const landing = comeDown(state, battle, dice);
    const after = applyAll(state, landing);
    return [...landing, ...awarded(after, openBattle(after.battles, battle.id), winner, dice)];
  }
  const left = Object.fromEntries(battle.sides.map(({ player, points }) => [player, points]));
  const scores =
    battle.kind === 'fleet'
      ? { left, disengaged: pairOf(battle).find((player) => player !== winner) ?? null, crippled: [] }
      : { objectives: null, destroyed: null, tabled: null };
  return settle(state, battle, { kind: 'result', result: { winner, moral: false, ...scores } });
}

export const award = command({
  summary: 'Award an unfought battle, against whoever would not play (S7).',
  givenBy: ['organiser'],
  fields: battleFields.extend({ winner: idField }),
  barred: outside('battles'),
  prompt: (state) =>
    offering(
      state.battles.open
        .filter((battle) => !cannotAward(battle))
        .map((battle) => ({ battle: battle.id, players: contenders(state, battle) })),
    ),
  decide(state, { battle: id, winner }, _actor, dice) {
    const battle = namedBattle(state.battles, id, cannotAward);
    if (isRefusal(battle)) return battle;
    const players = contenders(state, battle);
    if (!players.includes(winner))
      return refuse('bad-winner', `Award it to ${namesOf(state, players, 'or')}.`, 'S7');
    return [...overtake(state, id), ...awarded(state, battle, winner, dice)];
  },
  examples: ({ choices }) =>
    choices.flatMap(({ battle, players }) => players.map((winner) => ({ battle, winner }))),
});
