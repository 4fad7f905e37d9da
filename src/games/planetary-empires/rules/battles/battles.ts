import { z } from 'zod';
import { arranged } from '../../../../engine/battles/arranging.ts';
import { pairOf } from '../../../../engine/battles/battle.ts';
import { callOffCommand, reportCommand } from '../../../../engine/battles/fighting.ts';
import type { BattleRules } from '../../../../engine/battles/proposals.ts';
import { badResult, resultNamed, winnerField } from '../../../../engine/battles/results.ts';
import { pick, type Dice } from '../../../../engine/dice/dice.ts';
import { findPlayer, stillIn, unknownPlayer } from '../../../../engine/players/players.ts';
import { onOneSide } from '../../../../engine/players/sides.ts';
import { battleFields, dateField, DRAW, idField, pointsField } from '../../../../engine/validation/fields.ts';
import { refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { areAllies } from '../../../../engine/vocabulary/allies.ts';
import { ORGANISER } from '../../../../engine/vocabulary/seat.ts';
import { unique } from '../../../../util/arrays.ts';
import { MORAL_WINS, moralFields, type MoralResult } from '../../../shared/rules/result.ts';
import { apply } from '../apply.ts';
import { command } from '../command.ts';
import type { BattleTerms, OwnEvent, Unfought } from '../events.ts';
import type { Battle, State } from '../state.ts';
import { outside } from '../turns.ts';
import { suggestedFor } from './meetings.ts';
import { drawSheet } from './sheet.ts';

export function cannotFight(state: State, id: string): Refusal | undefined {
  const player = findPlayer(state, id);
  if (!player) return unknownPlayer(id);
  return player.status === 'left'
    ? refuse('dropped-out', `${player.name} has left the campaign.`, 'P24')
    : undefined;
}

export function dropBattle(battle: Battle, how: Unfought): OwnEvent {
  return { type: 'battle-dropped', battle: battle.id, players: pairOf(battle), how };
}

export function fought({ options }: State, battle: Battle, result: MoralResult): OwnEvent {
  const attempts = result.winner === null ? 0 : options.attemptsPerWin;
  return { type: 'battle-fought', battle: battle.id, players: pairOf(battle), result, attempts };
}

function settle(state: State, battle: Battle, terms: BattleTerms, dice: Dice): OwnEvent[] {
  switch (terms.kind) {
    case 'battle':
      return [
        {
          type: 'sheet-drawn',
          battle: battle.id,
          sides: drawSheet(state, pairOf(battle), battle.size, dice),
        },
      ];
    case 'call-off':
      return [dropBattle(battle, 'called-off')];
    case 'result':
      return [fought(state, battle, { winner: terms.winner, moral: terms.moral })];
  }
}

export const battleRules: BattleRules<State, OwnEvent> = {
  barred: outside('battles'),
  unready: ({ status }) =>
    status === 'agreed'
      ? undefined
      : refuse('not-agreed', 'Both players must first agree to the battle.', 'P14'),
  settle,
  declined: (battle) => dropBattle(battle, 'declined'),
};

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
      opponents: stillIn(state)
        .filter((other) => !player || !areAllies(player, other))
        .map(({ id }) => id),
      suggested: player ? suggestedFor(state, player) : [],
      teams: state.options.teams,
      sizes: unique([smallestBattle, Math.round((smallestBattle + largestBattle) / 2), largestBattle]),
    };
  },
  decide(state, { players, points, date }, actor, dice) {
    const refusal = cannotFight(state, players[0]) ?? cannotFight(state, players[1]);
    if (refusal) return refusal;
    if (players[0] !== players[1] && onOneSide(state, ...players))
      return refuse('team-mates', 'Team-mates do not fight each other.', 'P29');
    const opening = (battle: string, byOrganiser: boolean): OwnEvent => ({
      type: 'battle-arranged',
      battle,
      players,
      points,
      byOrganiser,
    });
    return arranged(
      battleRules,
      state,
      { clause: 'P7', terms: { kind: 'battle', points }, date, opening, apply },
      actor,
      dice,
    );
  },
  examples: ({ challengers, opponents, teams, sizes }, dice) =>
    challengers.flatMap((challenger) =>
      opponents
        .filter(
          (opponent) => !(teams.find((team) => team.includes(challenger)) ?? [challenger]).includes(opponent),
        )
        .map((opponent) => ({
          players: [challenger, opponent] as [string, string],
          points: pick(sizes, dice),
        })),
    ),
});

export const callOff = callOffCommand(battleRules, {
  summary: 'Call a battle off. Its pair keeps the sheet’s dice for the rest of the round (P14).',
  barred: outside('battles'),
});

export const report = reportCommand(battleRules, {
  summary: 'Report a battle’s result (P15). The organiser’s report also settles a dispute.',
  fields: battleFields.extend({ winner: winnerField, ...moralFields.shape }),
  choice: (_state, battle) => ({ players: pairOf(battle) }),
  terms(state, battle, fields) {
    const result = resultNamed(MORAL_WINS, fields);
    return badResult(state, MORAL_WINS, battle, result, 'P15') ?? { kind: 'result' as const, ...result };
  },
  examples: ({ battle, players }) => [
    { battle, winner: DRAW },
    ...players.flatMap((winner) => [
      { battle, winner },
      { battle, winner, moral: true },
    ]),
  ],
});
