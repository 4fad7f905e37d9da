import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contendersIn } from '../src/engine/battles/battle.ts';
import { playAtRandom } from '../src/forecast/random-player.ts';
import {
  found,
  parseScript,
  playScript,
  readScript,
  seededDice,
  solarEmpires,
  SPECTATOR,
  viewOf,
} from '../src/index.ts';
import { times } from '../src/util/arrays.ts';

const LONGEST_CAMPAIGN = 3000;
const [{ habits }] = solarEmpires.samples;
const FLEETS = { all: () => 600, none: () => null, some: (seat) => (seat % 2 ? null : 750) };

/** Starts a script from a campaign's view, and checks that it shows the same board. */
function expectPositionTakenBack(campaign) {
  const { position, planets, players } = viewOf(campaign, SPECTATOR);
  const script = {
    rules: 'solar-empires',
    options: campaign.state.options,
    players: players.map(({ id, army }) => ({ id, army })),
    position,
  };
  const again = viewOf(
    playScript(parseScript(JSON.parse(JSON.stringify(script)), [solarEmpires])).campaign,
    SPECTATOR,
  );
  const order = again.position.order.slice(0, position.order.length);
  expect({ ...again.position, order }).toEqual(position);
  expect(again.planets).toEqual(planets);
}

/** S12: only two fleets that have a battle to fight, or have yet to part, share a sector. */
function strayFleets({ players, battles, flights, go }) {
  const engaged = [
    ...battles.open.filter(({ kind }) => kind === 'fleet').flatMap(contendersIn),
    ...flights.flatMap(({ player, by }) => [player, by]),
  ];
  const afloat = players.filter(({ fleet }) => fleet?.at && go.jump !== 'owed');
  return afloat.filter(
    (one) =>
      !engaged.includes(one.id) && afloat.some((other) => other !== one && other.fleet.at === one.fleet.at),
  );
}

describe.each(Object.keys(FLEETS))('where %s of the players have fleets', (fleets) => {
  test.each([2, 3, 4, 5, 6, 7, 8, 9])('the random player finishes a Solar campaign of %i', (count) => {
    const dice = seededDice(`${fleets} ${count}`);
    const players = times(count, (seat) => ({
      id: `player-${seat}`,
      army: 'orks',
      fleet: FLEETS[fleets](seat),
    }));
    let campaign = found(
      solarEmpires,
      'Sample',
      solarEmpires.setup.parse({ options: { months: 2 }, players }),
      dice,
    );
    while (campaign.state.winners.length === 0) {
      campaign = playAtRandom(campaign, habits, dice);
      expect(campaign.latest.number).toBeLessThan(LONGEST_CAMPAIGN);
      expect(strayFleets(campaign.state)).toEqual([]);
    }
    expect(campaign.state).toMatchObject({ round: 4, months: [{}, {}] });
    expectPositionTakenBack(campaign);
  });
});

test.each(readdirSync('src/games/solar-empires/cases'))(
  'the last position of %s can start a script',
  (file) => {
    const script = readScript(readFileSync(`src/games/solar-empires/cases/${file}`, 'utf8'), [solarEmpires]);
    expectPositionTakenBack(playScript(script).campaign);
  },
);

test.each([
  [
    'a third fleet in a sector',
    { fleets: Object.fromEntries(['ana', 'bo', 'cy'].map((id) => [id, { at: 'C3', points: 600 }])) },
    'Two fleets are here',
  ],
  ['a fleet in the sun', { fleets: { ana: { at: 'G7', points: 600 } } }, 'in the sun'],
  ['a stranger’s fleet', { fleets: { di: { at: 'C3', points: 600 } } }, 'not one of the players'],
  ['a player who goes twice', { order: ['ana', 'bo', 'ana'] }, 'no player twice'],
])('a position with %s is refused', (_fault, given, message) => {
  const players = ['ana', 'bo', 'cy'].map((id) => ({ id, army: 'orks' }));
  const script = { rules: 'solar-empires', players, position: { planets: [], ...given } };
  expect(() => parseScript(script, [solarEmpires])).toThrow(message);
});

test('a turn’s end puts the planets where its event says, whatever the orbits’ rule is now', () => {
  const planet = {
    id: 'p1',
    kind: 'agri',
    ecosystem: 'desert',
    stations: ['C7', 'D11', 'H13'],
    tiles: [{ id: 't1', at: [0, 0] }],
  };
  const state = solarEmpires.start(
    solarEmpires.setup.parse({ players: [{ id: 'ana', army: 'orks' }], position: { planets: [planet] } }),
  );
  const stationAfter = (event) =>
    solarEmpires.apply(state, { type: 'turn-ended', round: 1, ...event }).planets[0].station;
  expect(stationAfter({ stations: [2] })).toBe(2);
  expect(stationAfter({})).toBe(1);
});
