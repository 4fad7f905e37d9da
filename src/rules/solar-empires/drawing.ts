import { z } from 'zod';
import { noChoice } from '../../engine/command.ts';
import { LIMITS } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { bareGround, groundField, tileFrom, tileList } from '../planetary-empires/tiles.ts';
import { MAIN_MAP } from '../planetary-empires/words.ts';
import { command } from './events.ts';
import { kindOf } from './options.ts';
import { planetFields, stationInOrbit } from './position.ts';
import { planetName, planetsFor, randomSystem, TILES_PER_PLANET } from './random-system.ts';
import type { World } from './state.ts';
import { outside } from './turns.ts';

const drawnPlanet = planetFields
  .omit({ id: true })
  .extend({
    tiles: tileList(groundField.omit({ piece: true }))
      .min(1, 'A planet needs a tile')
      .max(LIMITS.tilesPerPlanet, `A planet has ${LIMITS.tilesPerPlanet} tiles at most`),
  })
  .check(stationInOrbit);

function worldFrom(planet: z.output<typeof drawnPlanet>, index: number): World {
  return {
    ...planet,
    id: `p${index + 1}`,
    name: planet.name ?? planetName(index),
    tiles: planet.tiles.map((ground, place) =>
      tileFrom({ ...ground, id: `t${place + 1}`, map: MAIN_MAP }, index * TILES_PER_PLANET + place),
    ),
  };
}

export const drawMap = command({
  summary: 'Chart a system as it is given (S2), in place of any that there is.',
  givenBy: ['organiser'],
  ...noChoice,
  fields: z.strictObject({
    planets: z
      .array(drawnPlanet)
      .min(1, 'A system needs a planet')
      .max(LIMITS.planets, `A system holds ${LIMITS.planets} planets at most`),
  }),
  barred: outside('muster'),
  decide({ options }, { planets }) {
    const strange = planets.find(({ kind }) => !kindOf(options, kind));
    return strange
      ? refuse(
          'unknown-kind',
          `This campaign has no kind of planet “${strange.kind}”. Add it to the house rules first.`,
          'S25',
        )
      : [{ type: 'system-made', planets: planets.map(worldFrom), how: 'drawn' }];
  },
  examples: (_prompt, dice, { options, players }) => [
    { planets: randomSystem(planetsFor(players.length), options, dice).map(barePlanet) },
  ],
});

/** A planet as `draw-map` takes it: with no holder, and no id. */
export function barePlanet({
  name,
  kind,
  ecosystem,
  stations,
  station,
  tiles,
}: World): z.input<typeof drawnPlanet> {
  return { name, kind, ecosystem, stations: [...stations], station, tiles: tiles.map(bareGround) };
}
