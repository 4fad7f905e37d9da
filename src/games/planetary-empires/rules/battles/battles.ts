import { z } from 'zod';
import { propose } from '../../../../engine/battles/agreement.ts';
import { dated } from '../../../../engine/battles/dates.ts';
import { duelsOf, NOT_YOUR_BATTLE, opponentOf } from '../../../../engine/battles/duels.ts';
import { nextBattleId } from '../../../../engine/battles/ledger.ts';
import { pick, type Dice } from '../../../../engine/dice/dice.ts';
import { findPlayer, stillIn, unknownPlayer } from '../../../../engine/players/players.ts';
import { dateField, idField, pointsField } from '../../../../engine/validation/fields.ts';
import { refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { ORGANISER } from '../../../../engine/vocabulary/seat.ts';
import { unique } from '../../../../util/arrays.ts';
import type { Result } from '../../../shared/rules/result.ts';
import { command } from '../command.ts';
import type { BattleTerms, OwnEvent, Unfought } from '../events.ts';
import { teamOf } from '../players/teams.ts';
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

export function dropBattle({ id, players }: Battle, how: Unfought): OwnEvent {
  return { type: 'battle-dropped', battle: id, players, how };
}

export function fought({ options }: State, { id, players }: Battle, result: Result): OwnEvent {
  const attempts = result.winner === null ? 0 : options.attemptsPerWin;
  return { type: 'battle-fought', battle: id, players, result, attempts };
}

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

export const duels = duelsOf<State, OwnEvent>({
  barred: outside('battles'),
  unready: ({ status }) =>
    status === 'agreed'
      ? undefined
      : refuse('not-agreed', 'Both players must first agree to the battle.', 'P14'),
  settle,
  declined: (battle) => dropBattle(battle, 'declined'),
});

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

export const callOff = duels.callOffCommand({
  summary: 'Call a battle off. Its pair keeps the sheet’s dice for the rest of the round (P14).',
  barred: outside('battles'),
});
