import { columnOf, recounted, type Correction } from '../../engine/correcting.ts';
import { sum, unique } from '../../engine/lists.ts';
import { remembered } from '../../engine/remembered.ts';
import type { Commander, Meeting, Pair, Result, State } from './state.ts';
import { teamOf } from './teams.ts';

export function opponentOf([a, b]: Pair, player: string): string {
  return player === a ? b : a;
}

/** A player's record against another. It is blank if they have not met. */
export function recordAgainst(player: Commander, opponent: string): Meeting {
  return player.meetings.find((met) => met.opponent === opponent) ?? { opponent, won: 0, drawn: 0, lost: 0 };
}

/** The player, having met the other of the pair. */
export function afterMeeting(player: Commander, pair: Pair, result: Result): Commander {
  if (!pair.includes(player.id)) return player;
  const before = recordAgainst(player, opponentOf(pair, player.id));
  const column = columnOf(result, player.id);
  const after = { ...before, [column]: before[column] + 1 };
  return { ...player, meetings: [...player.meetings.filter((met) => met !== before), after] };
}

export function afterCorrection(player: Commander, pair: Pair, correction: Correction): Commander {
  if (!pair.includes(player.id)) return player;
  const opponent = opponentOf(pair, player.id);
  return {
    ...player,
    meetings: player.meetings.map((met) =>
      met.opponent === opponent ? recounted(met, player.id, correction) : met,
    ),
  };
}

/** The players, having met in these pairs and in no others. They keep their records against those that they have met. */
export function withMeetings(players: readonly Commander[], fought: readonly Pair[]): Commander[] {
  return players.map((player) => {
    const met = fought.filter((pair) => pair.includes(player.id)).map((pair) => opponentOf(pair, player.id));
    return { ...player, meetings: unique(met).map((opponent) => recordAgainst(player, opponent)) };
  });
}

/** P23: dropouts and team-mates (P29) are not required, and newcomers are. */
export function stillToFight({ players, options }: State, player: Commander): string[] {
  const excused = new Set(teamOf(options, player.id));
  for (const { opponent } of player.meetings) excused.add(opponent);
  return players.filter(({ id, status }) => status !== 'left' && !excused.has(id)).map(({ id }) => id);
}

/** Every pair that has met, in seat order. */
export const pairsMet = remembered((players: readonly Commander[]): Pair[] => {
  const seats = new Map(players.map(({ id }, seat) => [id, seat]));
  const seatOf = (id: string): number => seats.get(id) ?? 0;
  return players.flatMap(({ id, meetings }) =>
    meetings
      .map(({ opponent }) => opponent)
      .filter((opponent) => seatOf(opponent) > seatOf(id))
      .sort((a, b) => seatOf(a) - seatOf(b))
      .map((opponent): Pair => [id, opponent]),
  );
});

const SUGGESTIONS = 3;

/** Whom a player might challenge: those not yet fought or challenged, the one with the fewest games first. */
export function suggestedFor(state: State, player: Commander): string[] {
  const booked = state.battles.open.map(({ players }) => players);
  const unmet = new Set(stillToFight(state, player));
  const games = ({ id, meetings }: Commander): number =>
    sum(meetings.map(({ won, drawn, lost }) => won + drawn + lost)) +
    booked.filter((pair) => pair.includes(id)).length;
  return state.players
    .filter(
      ({ id }) => unmet.has(id) && !booked.some((pair) => pair.includes(id) && pair.includes(player.id)),
    )
    .map((other) => ({ id: other.id, games: games(other) }))
    .sort((a, b) => a.games - b.games)
    .map(({ id }) => id)
    .slice(0, SUGGESTIONS);
}
