import type { Reporting } from '../../engine/reporting.ts';
import { recordInWords } from '../../engine/words.ts';
import type { OwnEvent } from './events.ts';
import type { State } from './state.ts';
import { standingOf, type Standing } from './view.ts';

const NEWS: readonly OwnEvent['type'][] = [
  'attempt-made',
  'piece-built',
  'attempts-lost',
  'map-opened',
  'dropped-out',
  'result-corrected',
];

function isNews(event: OwnEvent): boolean {
  if (event.type === 'map-edited') return !event.opening;
  return event.type === 'joined' ? event.newcomer : NEWS.includes(event.type);
}

/** The leader first. */
export function ranked(state: State): Standing[] {
  return state.players
    .map((player) => standingOf(state, player))
    .sort((a, b) => b.tiles - a.tiles || b.won - a.won);
}

export const reporting: Reporting<State, OwnEvent> = {
  roundWord: 'round',
  isNews,
  endsRound: (event) => event.type === 'round-begun' && event.round > 1,
  ranking: (state) => ranked(state).map((standing) => ({ id: standing.id, record: recordInWords(standing) })),
};
