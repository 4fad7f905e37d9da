import type { Commander, Meeting, Pair, Result, State } from './state.ts';

export function opponentOf([a, b]: Pair, player: string): string {
  return player === a ? b : a;
}

/** A player's record against another. It is blank if they have not met. */
export function recordAgainst(player: Commander, opponent: string): Meeting {
  return player.meetings.find((met) => met.opponent === opponent) ?? { opponent, won: 0, drawn: 0, lost: 0 };
}

/** The player, having met the other of the pair. A meeting from before Warmap kept the score has no result. */
export function afterMeeting(player: Commander, pair: Pair, result: Result | null): Commander {
  if (!pair.includes(player.id)) return player;
  const before = recordAgainst(player, opponentOf(pair, player.id));
  const column = result?.winner === null ? 'drawn' : result?.winner === player.id ? 'won' : 'lost';
  const after = result ? { ...before, [column]: before[column] + 1 } : before;
  return { ...player, meetings: [...player.meetings.filter((met) => met !== before), after] };
}

/** P23: dropouts are not required, and newcomers are. */
export function stillToFight({ players }: State, player: Commander): string[] {
  const met = new Set(player.meetings.map(({ opponent }) => opponent));
  return players
    .filter(({ id, status }) => id !== player.id && status !== 'left' && !met.has(id))
    .map(({ id }) => id);
}

/** Every pair that has met, in seat order. */
export function pairsMet({ players }: State): Pair[] {
  const seats = new Map(players.map(({ id }, seat) => [id, seat]));
  const seatOf = (id: string): number => seats.get(id) ?? 0;
  return players.flatMap(({ id, meetings }) =>
    meetings
      .map(({ opponent }) => opponent)
      .filter((opponent) => seatOf(opponent) > seatOf(id))
      .sort((a, b) => seatOf(a) - seatOf(b))
      .map((opponent): Pair => [id, opponent]),
  );
}
