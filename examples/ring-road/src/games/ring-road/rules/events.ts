import { z } from 'zod';
import { addBattle, closeBattle } from '../../../engine/battles/ledger.ts';
import { pastOf } from '../../../engine/battles/past-results.ts';
import { commandsOf } from '../../../engine/contract/command.ts';
import {
  face,
  flag,
  id,
  ids,
  newPlayer,
  object,
  pair,
  resultsRecorded,
  type EventOf,
} from '../../../engine/log/shapes.ts';
import { STRONGHOLDS } from '../vocabulary/terms.ts';
import type { State } from './state.ts';

export const stronghold = z.enum(STRONGHOLDS);

/** Stored for good. Each carries its dice and its outcome, so that `apply` needs no rule. */
const events = {
  joined: { player: newPlayer },
  dealt: { holders: ids.length(STRONGHOLDS.length) },
  challenged: { battle: id, stronghold, players: pair },
  fought: { battle: id, players: pair, winner: id.nullable() },
  stormed: { player: id, stronghold, face, needed: face, taken: flag },
  lapsed: { battle: id, stronghold },
  'round-ended': {},
  'results-recorded': resultsRecorded,
};

export type Event = EventOf<typeof events>;

export const command = commandsOf<State, Event>();

export const archive = { events, terms: object({ kind: z.literal('result'), winner: id.nullable() }) };

export function apply(state: State, event: Event): State {
  const { players, holders, challengers, battles, round } = state;
  switch (event.type) {
    case 'joined':
      return { ...state, players: [...players, event.player] };
    case 'dealt':
      return { ...state, holders: event.holders };
    case 'challenged': {
      const battle = {
        id: event.battle,
        round,
        stronghold: event.stronghold,
        players: event.players,
        result: null,
      };
      return {
        ...state,
        battles: addBattle(battles, battle),
        challengers: [...challengers, event.players[0]],
      };
    }
    case 'fought':
      return { ...state, battles: closeBattle(battles, event.battle, { result: { winner: event.winner } }) };
    case 'stormed':
      if (!event.taken) return state;
      return { ...state, holders: holders.with(STRONGHOLDS.indexOf(event.stronghold), event.player) };
    case 'lapsed':
      return { ...state, battles: closeBattle(battles, event.battle, {}) };
    case 'round-ended':
      return { ...state, round: round + 1, challengers: [] };
    case 'results-recorded':
      return { ...state, past: [...pastOf(state), ...event.results] };
  }
}
