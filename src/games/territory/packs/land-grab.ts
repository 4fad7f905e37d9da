import type { WrittenPack } from '../rules/pack/schema/pack.ts';

export const LAND_GRAB: WrittenPack = {
  format: 1,
  name: 'Land grab',
  summary:
    'Land on an empty world. Every game earns supply, supply buys land, and the richest empire after six rounds wins.',
  credit: 'A starting point that comes with Warmap.',
  numbers: {
    supplyForWin: { about: 'Supply for a win', default: 4, most: 20 },
    supplyForDraw: { about: 'Supply for a draw', default: 3, most: 20 },
    supplyForLoss: { about: 'Supply for a loss', default: 2, most: 20 },
    pointsPerTile: { about: 'Points per tile behind', default: 25, most: 1000 },
    rounds: { about: 'The last round', default: 6, least: 1, most: 100 },
  },
  figures: { worth: 'Victory points', cost: 'Extra supply to take it' },
  grounds: {
    plain: { share: 4, figures: { worth: 1 } },
    forest: { art: 'forest', share: 2, figures: { worth: 1 }, text: 'Fight with plenty of woods.' },
    mountain: { art: 'mountain', figures: { worth: 1, cost: 1 } },
    city: { art: 'ruins', claimable: false, figures: { worth: 3, cost: 1 } },
    hive: {
      art: 'hive-city',
      share: 0,
      count: 1,
      lies: 'centre',
      claimable: false,
      takesBuilding: false,
      figures: { worth: 5, cost: 3 },
    },
  },
  buildings: {
    mine: { icon: 'mine', text: 'It brings 1 supply as each round starts.' },
    fort: { icon: 'tower', figures: { cost: 2 } },
  },
  setUp: { claims: 1 },
  round: { order: ['-held(me)'] },
  tallies: { supply: { on: 'side', most: 12 } },
  rules: {
    spoils: {
      name: 'Supply for a game',
      when: 'result',
      do: [
        {
          tally: 'supply',
          add: 'if(won, supplyForWin, if(drew, supplyForDraw, supplyForLoss))',
          reason: "for a {if(won, 'win', if(drew, 'draw', 'loss'))}",
        },
      ],
    },
    mines: { when: 'round-start', do: [{ tally: 'supply', add: "held(me, 'mine')", reason: 'from mines' }] },
    underdog: {
      name: 'The smaller empire',
      when: 'sheet',
      if: 'held(me) < held(rival)',
      do: [
        {
          points: 'pointsPerTile * (held(rival) - held(me))',
          reason: "for being {count(held(rival) - held(me), 'tile')} behind",
        },
      ],
    },
  },
  actions: {
    settle: {
      kind: 'take',
      when: 'end-of-round',
      on: 'unowned',
      if: 'touching(me) > 0 or held(me) = 0',
      price: { supply: '2 + cost' },
    },
    annex: {
      kind: 'take',
      when: 'end-of-round',
      on: 'rival',
      if: 'winsThisRound(me, holder) > 0',
      price: { supply: '3 + cost' },
      perRound: 1,
    },
    build: { kind: 'build', when: 'end-of-round', price: { supply: 3 }, perRound: 1 },
  },
  ending: { score: 'total(worth, me)', unit: 'victory point', lastRound: 'rounds', tieBreaks: ['held(me)'] },
};
