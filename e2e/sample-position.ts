/** Three players on a small map, in round 1 of Planetary Empires. */
export const THREE_EMPIRES = {
  rules: 'planetary-empires',
  players: [
    { id: 'a', name: 'Sample A', army: 'orks' },
    { id: 'b', name: 'Sample B', army: 'eldar' },
    { id: 'c', name: 'Sample C', army: 'tau' },
  ],
  position: {
    tiles: [
      { id: 't1', name: 'Westmark', at: [0, 0], owner: 'a', terrain: 'spaceport', piece: 'manufactorum' },
      { id: 't2', name: 'Highfell', at: [1, 0], owner: 'b', terrain: 'mountain', piece: 'shield-generator' },
      { id: 't3', name: 'Eastmark', at: [2, 0], owner: 'b', terrain: 'river' },
      { id: 't4', name: 'Southmark', at: [0, 1], owner: 'c', terrain: 'ruins' },
      { id: 't5', name: 'Lowmark', at: [1, 1], owner: 'b' },
    ],
  },
};

export const BATTLE = { by: 'organiser', do: 'arrange', players: ['a', 'b'], points: 1000 };

/** The steps after which it is Sample A's go, with one attempt on Sample B. */
export const A_TO_CONQUER = [
  BATTLE,
  { by: 'organiser', do: 'report', battle: 'b1', winner: 'a' },
  { by: 'organiser', do: 'end-round' },
];
