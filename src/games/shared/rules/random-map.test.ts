import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { viewOf } from '../../../campaign/view.ts';
import { LIMITS } from '../../../engine/vocabulary/limits.ts';
import { playScript } from '../../../imports/scripts/play-script.ts';
import { parseScript } from '../../../imports/scripts/script.ts';
import { times } from '../../../util/arrays.ts';
import { planetaryEmpires, type PlanetaryView } from '../../territory/index.ts';
import { PIECES } from '../vocabulary/tiles.ts';
import { placeName } from '../vocabulary/place-names.ts';
import type { Tile } from './tiles.ts';

const RUNS = { seed: 1, numRuns: 25 };
const seeds = fc.nat();
const sizes = fc.integer({ min: 2, max: 100 });

/** The tiles after the organiser's commands. `seed` is the campaign's own, and not a map's. */
function tilesAfter(commands: object[], options = {}, seed = 0): readonly Tile[] {
  const players = ['ana', 'bo'].map((id) => ({ id, army: 'orks' }));
  const steps = commands.map((command) => ({ by: 'organiser', ...command }));
  const script = parseScript({ rules: 'planetary-empires', seed, options, players, steps }, [
    planetaryEmpires,
  ]);
  const { campaign, failure } = playScript(script);
  expect(failure).toBeUndefined();
  return (viewOf(campaign, 'organiser') as PlanetaryView).position.tiles;
}

function generated(size: number, seed: number, options = {}, campaignSeed = 0): readonly Tile[] {
  return tilesAfter([{ do: 'generate-map', size, seed }], options, campaignSeed);
}

/** Written out here, so that the generator is not checked by its own geometry. */
function touch({ at: [q, r] }: Tile, { at: [otherQ, otherR] }: Tile): boolean {
  return ['1,0', '1,-1', '0,-1', '-1,0', '-1,1', '0,1'].includes(`${otherQ - q},${otherR - r}`);
}

function spaceports(tiles: readonly Tile[]): Tile[] {
  return tiles.filter(({ terrain }) => terrain === 'spaceport' || terrain === 'hive-city');
}

describe('a generated map', () => {
  test('starts at a spaceport, and each tile after the second touches two laid before it (P2)', () => {
    fc.assert(
      fc.property(sizes, seeds, (size, seed) => {
        const tiles = generated(size, seed);
        expect(tiles).toHaveLength(size);
        expect(new Set(tiles.map(({ at }) => at.join())).size).toBe(size);
        expect(tiles[0]?.terrain).toBe('spaceport');
        tiles.forEach((tile, index) => {
          const touched = tiles.slice(0, index).filter((earlier) => touch(tile, earlier));
          expect(touched.length).toBeGreaterThanOrEqual(Math.min(index, 2));
        });
      }),
      RUNS,
    );
  });

  test('has no spaceport next to another, nor next to the hive city (P2, P5)', () => {
    fc.assert(
      fc.property(sizes, seeds, fc.boolean(), (size, seed, hiveCity) => {
        const tiles = generated(size, seed, { hiveCity });
        const ports = spaceports(tiles);
        expect(ports.filter((port) => ports.some((other) => touch(port, other)))).toEqual([]);
        const cities = tiles.filter(({ terrain }) => terrain === 'hive-city');
        expect(cities.map(({ piece }) => piece)).toEqual(hiveCity ? [null] : []);
      }),
      RUNS,
    );
  });

  test('has about one spaceport in eight tiles (P2)', () => {
    fc.assert(
      fc.property(sizes, seeds, (size, seed) => {
        expect(Math.abs(spaceports(generated(size, seed)).length - size / 8)).toBeLessThanOrEqual(1.5);
      }),
      RUNS,
    );
  });

  test('is the same for one seed in any campaign, and differs for another seed (P3)', () => {
    fc.assert(
      fc.property(fc.integer({ min: 12, max: 48 }), seeds, (size, seed) => {
        const tiles = generated(size, seed);
        expect(generated(size, seed, {}, 1)).toEqual(tiles);
        expect(generated(size, seed + 1)).not.toEqual(tiles);
      }),
      RUNS,
    );
  });

  test('has pieces, and keeps within the supply (P4)', () => {
    fc.assert(
      fc.property(sizes, seeds, fc.constantFrom(1, 2, 12), (size, seed, piecesPerKit) => {
        const tiles = generated(size, seed, { piecesPerKit });
        const counts = PIECES.map((kind) => tiles.filter(({ piece }) => piece === kind).length);
        expect(Math.max(...counts)).toBeGreaterThan(0);
        expect(Math.max(...counts)).toBeLessThanOrEqual(piecesPerKit * Math.ceil(size / 48));
      }),
      RUNS,
    );
  });

  test('for a newcomer has a spaceport, and shares the supply and no name with the first (P4, P25)', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const tiles = tilesAfter(
          [
            { do: 'generate-map', size: 12, seed },
            { do: 'start-draft' },
            { do: 'deal-tiles' },
            { do: 'join', name: 'Cy', army: 'tau' },
            { do: 'open-map', name: 'Luna', seed },
          ],
          { piecesPerKit: 2 },
        );
        expect(spaceports(tiles.filter(({ map }) => map === 'Luna'))).not.toEqual([]);
        expect(new Set(tiles.map(({ name }) => name)).size).toBe(18);
        for (const kind of PIECES)
          expect(tiles.filter(({ piece }) => piece === kind).length).toBeLessThanOrEqual(2);
      }),
      RUNS,
    );
  });

  test('gives each tile its own id and name', () => {
    fc.assert(
      fc.property(sizes, seeds, (size, seed) => {
        const tiles = generated(size, seed);
        expect(new Set(tiles.map(({ id }) => id)).size).toBe(size);
        expect(new Set(tiles.map(({ name }) => name)).size).toBe(size);
      }),
      RUNS,
    );
  });
});

test('there is a different name for every tile that a campaign can hold', () => {
  expect(new Set(times(LIMITS.tiles, placeName)).size).toBe(LIMITS.tiles);
});
