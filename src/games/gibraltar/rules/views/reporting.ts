import type { Exchange, Reporting, Trail } from '../../../../engine/contract/reporting.ts';
import { ROLES } from '../../vocabulary/terms.ts';
import type { OwnEvent } from '../events.ts';
import type { State } from '../state.ts';

const NEWS: readonly OwnEvent['type'][] = [
  'moved',
  'attack-declared',
  'battle-decided',
  'retreated',
  'advanced',
  'force-destroyed',
  'reinforced',
  'dropped-out',
  'result-corrected',
  'battle-recounted',
  'battle-called-off',
];

function trailsOf(event: OwnEvent): Trail[] {
  if (event.type === 'retreated') return [{ holder: event.side, path: [event.from, ...event.path] }];
  return event.type === 'moved' || event.type === 'advanced'
    ? Object.keys(event.to).map((square) => ({ holder: event.side, path: [event.from, square] }))
    : [];
}

/** G33: a battle only costs counters. Those that arrive (G38) are no feat, and make up for no loss. */
function exchanges({ battles }: State): Exchange[] {
  return battles.closed.flatMap((battle) =>
    ROLES.map((role) => {
      const { side, losses, destroyed } = battle[role];
      return { holder: side, round: battle.round, by: -((losses?.lost ?? 0) + destroyed) };
    }),
  );
}

/** G40: a bulletin follows each club night, however many turns it held. */
export const reporting: Reporting<State, OwnEvent> = {
  isNews: (event) => (event.type === 'map-edited' ? !event.opening : NEWS.includes(event.type)),
  trailsOf,
  exchanges,
  hasBegun: ({ step }) => step !== 'muster' && step !== 'deployment',
};
