import { asDice } from '../../../engine/dice/dice.ts';
import type { Proposed } from '../../../engine/log/events.ts';
import { nameOf, namesOf } from '../../../engine/players/players.ts';
import type { Line } from '../../../engine/views/lines.ts';
import type { Event } from './events.ts';
import type { State } from './state.ts';

export function resultInWords(state: State, winner: string | null): string {
  return winner === null ? 'a draw' : `a win for ${nameOf(state, winner)}`;
}

export function describeProposal({ by, terms }: Proposed<State>, state: State): Line {
  return { text: `${nameOf(state, by)} reports ${resultInWords(state, terms.winner)}.`, clause: 'R3' };
}

export function describe(event: Event, state: State): Line[] {
  switch (event.type) {
    case 'joined':
      return [{ text: `${event.player.name} joins with ${event.player.army}.`, clause: 'R1' }];
    case 'dealt':
      return [{ text: 'The strongholds are dealt.', clause: 'R1' }];
    case 'challenged':
      return [
        { text: `${namesOf(state, event.players, 'challenges')} for ${event.stronghold}.`, clause: 'R2' },
      ];
    case 'fought': {
      const text = `${namesOf(state, event.players, 'against')}: ${resultInWords(state, event.winner)}.`;
      return [{ text, clause: 'R3' }];
    }
    case 'stormed': {
      const { player, stronghold, face, needed, taken } = event;
      const text = `${nameOf(state, player)} ${taken ? 'takes' : 'fails to take'} ${stronghold}: rolled ${face}, needed ${needed}.`;
      return [{ text, clause: 'R4', dice: asDice([face]) }];
    }
    case 'lapsed':
      return [{ text: `The challenge for ${event.stronghold} lapses.`, clause: 'R5' }];
    case 'round-ended':
      return [{ text: 'The round ends.', clause: 'R5' }];
  }
}
