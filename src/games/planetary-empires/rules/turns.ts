import { findPlayer, nameOf } from '../../../engine/players/players.ts';
import { refuse, type Refusal } from '../../../engine/validation/refusal.ts';
import type { Seat } from '../../../engine/vocabulary/seat.ts';
import { turnedAfter } from '../../../util/arrays.ts';
import { memoize } from '../../../util/memoize.ts';
import { tilesOf, type Tile } from '../../shared/rules/tiles.ts';
import type { Phase, State } from './state.ts';

export function isStaying(state: State, player: string): boolean {
  return findPlayer(state, player)?.status === 'playing';
}

/** Those who make and claim the first map, in seat order. */
export function founders({ players }: State): string[] {
  return players.filter(({ status, newcomer }) => status === 'playing' && !newcomer).map(({ id }) => id);
}

/** The one player whom the map is waiting for, if it is waiting for one. */
export function playerToGo(state: State): string | undefined {
  const { phase, draft, attempts } = state;
  const firstStaying = (ids: readonly string[]): string | undefined => ids.find((id) => isStaying(state, id));
  if (draft) return firstStaying(turnedAfter(draft.players, draft.last));
  if (phase.name === 'attempts')
    return phase.order?.find((id) => attempts.some(({ player }) => player === id));
  if (phase.name !== 'laying' && phase.name !== 'placing') return undefined;
  if (phase.name === 'placing' && phase.turnsLeft) return firstStaying(phase.turnsLeft);
  const seats = state.players.filter(({ newcomer }) => !newcomer).map(({ id }) => id);
  return firstStaying(turnedAfter(seats, phase.last));
}

const builtOn = memoize((tiles: readonly Tile[]) => tiles.filter(({ piece }) => piece !== null));

/** A name that changes with every tile laid, piece placed, claim, attempt and round. */
export function go(state: State): string {
  const { phase, round, tiles, attempts } = state;
  const pieces = builtOn(tiles).length;
  const attemptsLeft = phase.name === 'attempts' ? attempts.length : 0;
  return [phase.name, round, playerToGo(state), tilesOf(tiles, null).length, pieces, attemptsLeft].join();
}

const NOT_NOW: Readonly<Record<Phase['name'], Refusal>> = {
  muster: refuse(
    'wrong-phase',
    'Not yet: the players are gathering, and the map has still to be claimed.',
    'P6',
  ),
  laying: refuse('wrong-phase', 'Not while the map is being laid.', 'P2'),
  placing: refuse('wrong-phase', 'Not while pieces are being placed.', 'P4'),
  draft: refuse('wrong-phase', 'Not while tiles are being claimed.', 'P6'),
  battles: refuse('wrong-phase', 'Not while the round’s battles are being fought.', 'P7'),
  attempts: {
    ...refuse(
      'wrong-phase',
      'Not while the winners make their attempts. The next round follows them.',
      'P18',
    ),
    later: true,
  },
};

/** Bars a command outside these phases. */
export function outside(...phases: Phase['name'][]): (state: State) => Refusal | undefined {
  return ({ phase }) => (phases.includes(phase.name) ? undefined : NOT_NOW[phase.name]);
}

export function outOfTurn(state: State, actor: Seat, clause: string): Refusal | undefined {
  const player = playerToGo(state);
  if (player === actor) return undefined;
  const whose = player === undefined ? 'not your' : `${nameOf(state, player)}’s`;
  return refuse('not-your-go', `It is ${whose} go.`, clause);
}

export function inMuster({ phase }: State): boolean {
  return phase.name === 'muster';
}
