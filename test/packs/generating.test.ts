import { expect, test } from 'vitest';
import { hexDistance } from '../../src/geometry/hex.ts';
import { parseScript, playScript, ruleSets } from '../../src/index.ts';
import { UNDER_WAY } from './packs.ts';

function generated(pack, seed, size = 16, then = []) {
  const steps = [
    { by: 'organiser', do: 'generate-map', size, seed: String(seed) },
    ...then.map((command) => ({ by: 'organiser', do: command })),
  ];
  const script = { pack: { name: 'Ours', ...pack }, players: UNDER_WAY.players, steps };
  return playScript(parseScript(script, ruleSets)).campaign.state;
}

test.each([1, 2, 3])(
  'a kind with a count has just so many, and one at the centre is nearest to the rest (seed %i)',
  (seed) => {
    const { tiles } = generated({ grounds: { waste: {}, relic: { count: 1, lies: 'centre' } } }, seed);
    const spread = ({ at }) => tiles.reduce((all, other) => all + hexDistance(at, other.at) ** 2, 0);
    expect(tiles.filter(({ terrain }) => terrain === 'relic').map(spread)).toEqual([
      Math.min(...tiles.map(spread)),
    ]);
  },
);

test('a kind that cannot be claimed is left unowned by the draft', () => {
  const pack = { grounds: { waste: {}, relic: { count: 3, claimable: false } } };
  const { tiles } = generated(pack, 1, 16, ['start-draft', 'deal-tiles']);
  expect(tiles.filter(({ owner }) => owner === null).map(({ terrain }) => terrain)).toEqual(
    Array(3).fill('relic'),
  );
});

test('a building that players pay for is not given away with the map, unless the pack says so', () => {
  const pack = (bunker) => ({
    buildings: { bunker, shrine: {} },
    tallies: { supply: {} },
    actions: { dig: { kind: 'build', buildings: ['bunker'], price: { supply: 3 } } },
  });
  const kinds = (bunker) => new Set(generated(pack(bunker), 1).tiles.map(({ piece }) => piece));
  expect(kinds({})).toEqual(new Set([null, 'shrine']));
  expect(kinds({ atStart: true })).toEqual(new Set([null, 'shrine', 'bunker']));
});

test.each([2, 12, 300])('%i generated provinces can all be reached, by links that do not cross', (size) => {
  const { tiles, links } = generated({ board: { shape: 'provinces' } }, size, size);
  const reached = new Set([tiles[0].id]);
  for (const id of reached)
    for (const link of links) if (link.includes(id)) link.forEach((end) => reached.add(end));
  expect(reached.size).toBe(size);
  const lines = links.map((link) => link.map((id) => tiles.find((tile) => tile.id === id).at));
  const side = ([a, b], c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
  const parts = (line, [a, b]) => side(line, a) * side(line, b) < 0;
  expect(lines.filter((one) => lines.some((other) => parts(one, other) && parts(other, one)))).toEqual([]);
});
