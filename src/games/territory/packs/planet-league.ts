import type { WrittenPack } from '../rules/pack/schema/pack.ts';

export const PLANET_LEAGUE: WrittenPack = {
  format: 1,
  name: 'League for the planets',
  summary:
    'Fight anybody, on any of five planets. Each game shifts control, and the planets that you hold score every round.',
  credit: 'A starting point that comes with Warmap.',
  numbers: {
    controlForWin: { about: 'Control that a win brings', default: 20, least: 1, most: 100 },
    rounds: { about: 'The last round', default: 8, least: 1, most: 100 },
  },
  board: {
    shape: 'planets',
    word: 'planet',
    places: [
      { name: 'Corvane', ground: 'hive-world' },
      { name: 'Hethe', ground: 'ice-world' },
      { name: 'Sarn', ground: 'desert-world' },
      { name: 'Ulmira', ground: 'jungle-world' },
      { name: 'Tarsk', ground: 'garden-world' },
    ],
    control: { tally: 'control', total: 100 },
  },
  figures: { worth: 'League points each round' },
  grounds: {
    'hive-world': { art: 'hive-city', figures: { worth: 3 }, text: 'Fight among dense ruins.' },
    'garden-world': { art: 'plain', figures: { worth: 2 } },
    'ice-world': { art: 'ice', figures: { worth: 1 }, text: 'Fight on an open table.' },
    'desert-world': { art: 'desert', figures: { worth: 1 }, text: 'Fight on an open table.' },
    'jungle-world': { art: 'forest', figures: { worth: 2 }, text: 'Fight with plenty of woods.' },
  },
  setUp: { claims: 0 },
  battles: { place: 'named', scores: { painted: { name: 'Fully painted' } } },
  tallies: { control: { on: 'share' }, league: { name: 'League points', on: 'side' } },
  rules: {
    control: {
      name: 'Winning control',
      when: 'win',
      do: [
        {
          if: 'unclaimed < controlForWin',
          tally: 'control',
          for: 'loser',
          add: 'unclaimed - controlForWin',
          reason: 'for a loss',
        },
        { tally: 'control', add: 'controlForWin', reason: 'for a win' },
      ],
    },
    playing: {
      name: 'Points for a game',
      when: 'result',
      each: 'player',
      do: [
        { tally: 'league', add: 'if(won, 2, 1)', reason: "for a {if(won, 'win', 'game')}" },
        { tally: 'league', add: 'painted(me)', reason: 'for a painted army' },
      ],
    },
    tithes: {
      when: 'round-end',
      do: [{ tally: 'league', add: 'total(worth, me)', reason: "for holding {count(held(me), 'planet')}" }],
    },
  },
  ending: { score: 'league(me)', unit: 'league point', lastRound: 'rounds', tieBreaks: ['held(me)'] },
};
