import type { Fact } from '../../../../engine/editing/map-changes.ts';
import { nameOf, namesOf } from '../../../../engine/players/players.ts';
import { figure, listOf } from '../../../../util/text.ts';
import { tileFacts } from '../../../shared/rules/tile-facts.ts';
import { PRINTED_KINDS } from '../../../shared/vocabulary/tiles.ts';
import { kindOf } from '../options.ts';
import type { SolarPosition } from '../shapes.ts';
import type { State } from '../state.ts';
import { sectorOf } from './planets.ts';

function about(key: string, subject: string) {
  return (topic: string, value: string, blank?: string): Fact => ({
    key: `${topic} ${key}`,
    topic,
    subject,
    value,
    blank,
  });
}

/** All that an edit can change about a system. */
export function systemFacts(state: State, { order, planets, fleets, months }: SolarPosition): Fact[] {
  return [
    { key: 'order', topic: 'Order of goes', value: namesOf(state, order) },
    ...planets.flatMap((planet) => {
      const fact = about(planet.id, planet.name);
      return [
        fact('Name of', planet.name),
        fact('Nature of', `${kindOf(state.options, planet.kind)?.name ?? planet.kind}, ${planet.ecosystem}`),
        fact('Orbit of', listOf(planet.stations)),
        { ...fact('Station of', sectorOf(planet), 'uncharted'), id: String(planet.station) },
        ...tileFacts(state, planet.tiles, PRINTED_KINDS, planet),
      ];
    }),
    ...Object.entries(fleets).map(([player, { at, points, left }]) =>
      about(player, nameOf(state, player))(
        'Fleet of',
        `${at === null ? 'in dock' : `at ${at}`} with ${figure(left)} of ${figure(points)} points`,
        'none',
      ),
    ),
    ...months.map(({ winners }, index) =>
      about(String(index), `month ${index + 1}`)(
        'Winner of',
        namesOf(state, winners) || 'nobody',
        'undecided',
      ),
    ),
  ];
}
