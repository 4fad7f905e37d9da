import { findPlayer, hasLeft, nameOf, unknownPlayer } from '../../../engine/players/players.ts';
import { refuse, type Refusal } from '../../../engine/validation/refusal.ts';
import type { Seat } from '../../../engine/vocabulary/seat.ts';
import { bestBy, countWhere, groupBy, turnedAfter } from '../../../util/arrays.ts';
import type { Topic } from '../vocabulary/pack-terms.ts';
import { hasSides, holderOf } from './map/land.ts';
import { cite } from './pack/pack.ts';
import { settingsOf } from './settings.ts';
import type { Draft, Phase, State } from './state.ts';

export function isStaying(state: State, player: string): boolean {
  return findPlayer(state, player)?.status === 'playing';
}

/** Those who make and claim the first map, in seat order. */
export function founders({ players }: State): string[] {
  return players.filter(({ status, newcomer }) => status === 'playing' && !newcomer).map(({ id }) => id);
}

/** P6. Sides claim evenly, however many players each has. */
function playerToClaim(state: State, { players, last, claims }: Draft): string | undefined {
  const inTurn = turnedAfter(players, last);
  const allowed = state.phase.name === 'draft' ? settingsOf(state).claims : Infinity;
  if (allowed === Infinity && !hasSides(state)) return inTurn.find((id) => isStaying(state, id));
  const claimed = (id: string): number => countWhere(claims, (holder) => holder === holderOf(state, id));
  const largestSide = Math.max(
    ...[...groupBy(players, (id) => holderOf(state, id)).values()].map(({ length }) => length),
  );
  return bestBy(
    inTurn.filter((id) => isStaying(state, id) && claimed(id) < allowed * largestSide),
    (id) => -claimed(id),
  )[0];
}

/** The one player whom the map is waiting for, if it is waiting for one. */
export function playerToGo(state: State): string | undefined {
  const { phase, draft, attempts } = state;
  const firstStaying = (ids: readonly string[]): string | undefined => ids.find((id) => isStaying(state, id));
  if (draft) return playerToClaim(state, draft);
  if (phase.name === 'attempts')
    return phase.order?.find(
      (id) => phase.spenders.includes(id) || attempts.some(({ player }) => player === id),
    );
  if (phase.name !== 'laying' && phase.name !== 'placing') return undefined;
  if (phase.name === 'placing' && phase.turnsLeft) return firstStaying(phase.turnsLeft);
  const seats = state.players.filter(({ newcomer }) => !newcomer).map(({ id }) => id);
  return firstStaying(turnedAfter(seats, phase.last));
}

/** A name that changes with every tile laid, piece placed, claim, action at the end of a round, and round. */
export function go(state: State): string {
  const { phase, round, tiles, attempts, thisRound, draft } = state;
  // What one player takes or builds among the round's battles overtakes nobody else's decision.
  if (phase.name === 'battles' && !draft) return [phase.name, round].join();
  const acted = phase.name === 'attempts' ? [attempts.length, thisRound.used.length] : [0];
  return [
    phase.name,
    round,
    playerToGo(state),
    countWhere(tiles, ({ owner }) => owner === null),
    countWhere(tiles, ({ piece }) => piece !== null),
    ...acted,
  ].join();
}

const NOT_NOW: Readonly<Record<Phase['name'], readonly [message: string, topic: Topic]>> = {
  muster: ['Not yet: the players are gathering, and the map has still to be claimed.', 'claiming'],
  laying: ['Not while the map is being laid.', 'laying'],
  placing: ['Not while pieces are being placed.', 'buildings'],
  draft: ['Not while tiles are being claimed.', 'claiming'],
  battles: ['Not while the round’s battles are being fought.', 'battles'],
  attempts: [
    'Not while the players take their goes at the end of the round. The next round follows them.',
    'order',
  ],
};

/** Bars a command outside these phases. */
export function outside(...phases: Phase['name'][]): (state: State) => Refusal | undefined {
  return (state) => {
    const { name } = state.phase;
    if (phases.includes(name)) return undefined;
    const refusal = refuse('wrong-phase', NOT_NOW[name][0], cite(state, NOT_NOW[name][1]));
    return name === 'attempts' ? { ...refusal, later: true } : refusal;
  };
}

export const notUnderWay = outside('battles', 'attempts');

export function outOfTurn(state: State, actor: Seat, topic: Topic): Refusal | undefined {
  const player = playerToGo(state);
  if (player === actor) return undefined;
  const whose = player === undefined ? 'not your' : `${nameOf(state, player)}’s`;
  return refuse('not-your-go', `It is ${whose} go.`, cite(state, topic));
}

export function inMuster({ phase }: State): boolean {
  return phase.name === 'muster';
}

export function cannotPlay(state: State, id: string): Refusal | undefined {
  const player = findPlayer(state, id);
  if (!player) return unknownPlayer(id);
  return hasLeft(player)
    ? refuse('dropped-out', `${player.name} has left the campaign.`, cite(state, 'dropouts'))
    : undefined;
}
