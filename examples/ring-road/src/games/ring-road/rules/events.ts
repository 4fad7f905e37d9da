import { z } from 'zod';
import { alone } from '../../../engine/battles/battle.ts';
import { addBattle, closeBattle } from '../../../engine/battles/ledger.ts';
import { withResult } from '../../../engine/battles/results.ts';
import { commandsOf } from '../../../engine/contract/command.ts';
import { face, flag, id, ids, newPlayer, object, pair, type EventOf } from '../../../engine/log/shapes.ts';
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
};

export type Event = EventOf<typeof events>;

export const command = commandsOf<State, Event>();

export const archive = { events, terms: object({ kind: z.literal('result'), winner: id.nullable() }) };

export function apply(state: State, event: Event): State {
  const { players, holders, challengers, battles, round } = state;
  switch (event.type) {
    case 'joined':
      return { ...state, players: [...players, { ...event.player, status: 'playing' }] };
    case 'dealt':
      return { ...state, holders: event.holders };
    case 'challenged': {
      const battle = {
        id: event.battle,
        round,
        stronghold: event.stronghold,
        status: 'agreed',
        size: null,
        sides: event.players.map((player) => alone(player)),
        result: null,
      } as const;
      return {
        ...state,
        battles: addBattle(battles, battle),
        challengers: [...challengers, event.players[0]],
      };
    }
    case 'fought':
      return {
        ...state,
        ...withResult(state, event.battle, { status: 'fought', result: { winner: event.winner } }),
      };
    case 'stormed':
      if (!event.taken) return state;
      return { ...state, holders: holders.with(STRONGHOLDS.indexOf(event.stronghold), event.player) };
    case 'lapsed':
      return { ...state, battles: closeBattle(battles, event.battle, { status: 'lapsed' }) };
    case 'round-ended':
      return { ...state, round: round + 1, challengers: [] };
  }
}
