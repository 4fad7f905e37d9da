import type { WrittenPack } from '../rules/pack/schema/pack.ts';

export const TWO_SIDES: WrittenPack = {
  format: 1,
  name: 'War of two sides',
  summary:
    'Two alliances share a front line. Attack a tile, alone or two against two, and hold the strongholds after eight rounds.',
  credit: 'A starting point that comes with Warmap.',
  numbers: {
    attacks: { about: 'Most attacks per player in a round', default: 2, least: 1, most: 10 },
    supportPoints: { about: 'Points for each tile that supports an attack', default: 50, most: 500 },
    rounds: { about: 'The last round', default: 8, least: 1, most: 100 },
  },
  board: { fewestEach: 4, mostEach: 6 },
  figures: { worth: 'Victory points', cover: 'Extra points for its defender' },
  grounds: {
    wastes: { art: 'desert', share: 4, figures: { worth: 1 } },
    marsh: { art: 'marsh', figures: { worth: 1, cover: 50 }, text: 'Fight with plenty of difficult ground.' },
    trenches: { art: 'defence-lines', figures: { worth: 1, cover: 100 } },
    stronghold: { art: 'ruins', share: 0, count: 4, figures: { worth: 3, cover: 100 } },
  },
  sides: { loyalists: { colour: 'blue' }, rebels: { colour: 'red' } },
  battles: {
    place: 'attacked',
    target: 'touching(me) > 0 or held(me) = 0',
    perSide: 2,
    perRound: 'attacks',
    smallest: 500,
    largest: 2000,
    unplayed: 'lapses',
  },
  rules: {
    support: {
      when: 'sheet',
      if: 'attacking and touching(me) > 1',
      do: [
        {
          points: 'supportPoints * (touching(me) - 1) / (1 + allies)',
          reason: "for attacking from {count(touching(me), 'tile')}",
        },
      ],
    },
    cover: {
      when: 'sheet',
      if: 'defending',
      do: [{ points: 'cover / (1 + allies)', reason: 'for the cover of {place}' }],
    },
    breakthrough: { when: 'win', if: 'attacking', do: [{ give: 'me', reason: 'for a winning attack' }] },
  },
  ending: { score: 'total(worth, me)', unit: 'victory point', lastRound: 'rounds', tieBreaks: ['wins(me)'] },
};
