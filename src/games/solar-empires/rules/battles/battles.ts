import { z } from 'zod';
import { propose } from '../../../../engine/battles/agreement.ts';
import { dated } from '../../../../engine/battles/dates.ts';
import { duelsOf, NOT_YOUR_BATTLE, opponentOf } from '../../../../engine/battles/duels.ts';
import { nextBattleId, openBattle } from '../../../../engine/battles/ledger.ts';
import { offering } from '../../../../engine/contract/command.ts';
import { findPlayer, nameOf, unknownPlayer } from '../../../../engine/players/players.ts';
import { dateField, idField, pointsField } from '../../../../engine/validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { ORGANISER } from '../../../../engine/vocabulary/seat.ts';
import { apply } from '../apply.ts';
import { command } from '../command.ts';
import type { OwnEvent } from '../events.ts';
import { calledOff, dropped, fleetsFought, groundFought, pairOf } from '../results/aftermath.ts';
import type { BattleTerms } from '../shapes.ts';
import type { Battle, State } from '../state.ts';
import { namedPlanet, occupiersOf, occupies } from '../system/planets.ts';
import { outside } from '../turns/turns.ts';
import { drawSheet } from './sheet.ts';

export function settle(state: State, battle: Battle, terms: BattleTerms): OwnEvent[] {
  if (terms.kind === 'call-off') return calledOff(state, battle);
  const result = terms.kind === 'result' ? terms.result : undefined;
  if (battle.kind === 'fleet') return result && 'left' in result ? fleetsFought(state, battle, result) : [];
  if (result && 'tabled' in result) return groundFought(state, battle, result);
  return [{ type: 'sheet-drawn', battle: battle.id, sides: drawSheet(state, battle, pairOf(battle)) }];
}

function unready({ status }: Battle): Refusal | undefined {
  if (status === 'declared')
    return refuse('not-landed', 'The attacker has first to roll the landing.', 'S20');
  return status === 'agreed'
    ? undefined
    : refuse('not-agreed', 'Both players must first agree to the battle.', 'S23');
}

export const duels = duelsOf<State, OwnEvent>({
  barred: outside('battles'),
  unready,
  settle,
  declined: (battle) => dropped(battle, 'declined'),
});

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

export const callOff = duels.callOffCommand({
  summary: 'Call a battle off. The attacker stays out, or goes back to where the fleet set out (S7).',
  barredToPlayers: outside('battles'),
});
