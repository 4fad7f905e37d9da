import type { Reporting } from '../../engine/reporting.ts';
import { countOf, recordInWords } from '../../engine/words.ts';
import type { OwnEvent } from './events.ts';
import type { State } from './state.ts';
import { standingOf, type Standing } from './view.ts';

const NEWS: readonly OwnEvent['type'][] = [
  'fleet-moved',
  'fleet-refitted',
  'assault-made',
  'attempt-made',
  'month-ended',
  'left',
  'result-corrected',
];

function isNews(event: OwnEvent): boolean {
  if (event.type === 'map-edited') return !event.opening;
  if (event.type === 'tiles-gained') return event.how !== 'home';
  if (event.type === 'fleet-placed') return event.how !== 'launched' && event.how !== 'travelled';
  return NEWS.includes(event.type);
}

/** The leader first. */
export function ranked(state: State): Standing[] {
  return state.players
    .map((player) => standingOf(state, player))
    .sort((a, b) => b.monthsWon - a.monthsWon || b.planets - a.planets || b.tiles - a.tiles);
}

export const reporting: Reporting<State, OwnEvent> = {
  roundWord: 'turn',
  isNews,
  endsRound: ({ type }) => type === 'turn-ended',
  ranking: (state) =>
    ranked(state).map((standing) => ({
      id: standing.id,
      record: [
        ...(standing.monthsWon > 0 ? [countOf(standing.monthsWon, 'month')] : []),
        countOf(standing.planets, 'planet'),
        recordInWords(standing),
      ].join(' · '),
    })),
};
