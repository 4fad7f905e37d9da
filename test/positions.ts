/** Campaigns at moments that many tests start from. Each is a script, less its name. */

const named = (armies) =>
  Object.entries(armies).map(([id, army]) => ({ id, name: id[0].toUpperCase() + id.slice(1), army }));

const tiles = (...owners) => owners.map((owner, q) => ({ id: `t${q + 1}`, at: [q, 0], owner }));

/** The script with more steps. */
export const withSteps = (script, ...steps) => ({ ...script, steps: [...(script.steps ?? []), ...steps] });

export const EMPIRES = {
  rules: 'planetary-empires',
  players: named({ ana: 'eldar', bo: 'orks', cy: 'tau' }),
  position: { tiles: tiles('ana', 'bo', 'cy', 'bo') },
};

export const EMPIRES_AT_BATTLE = withSteps(EMPIRES, {
  by: 'organiser',
  do: 'arrange',
  players: ['ana', 'bo'],
  points: 1000,
});

export const BRIDGE = {
  rules: 'gibraltar',
  players: named({ ana: 'chaos', bo: 'eldar', cy: 'orks' }),
  position: {
    depots: { chaos: 'D1', imperium: 'D20' },
    forces: { chaos: { D9: 6 }, imperium: { D10: 3 } },
  },
  steps: [{ by: 'ana', do: 'roll-initiative', dice: [6, 4] }],
};

export const BRIDGE_UNSEALED = withSteps(BRIDGE, ...['ana', 'bo'].map((by) => ({ by, do: 'pass' })), {
  by: 'ana',
  do: 'attack',
  from: 'D9',
  to: 'D10',
  dice: [1],
});

export const BRIDGE_AT_BATTLE = withSteps(
  BRIDGE_UNSEALED,
  ...['ana', 'bo'].map((by) => ({ by, do: 'seal-plan', battle: 'b1', plan: 'standard' })),
);

export const planet = (name, at, owners, ecosystem = 'volcanic') => ({
  id: name.toLowerCase(),
  name,
  kind: 'forge',
  ecosystem,
  stations: [at],
  tiles: tiles(...owners),
});

/** Ana and Bo share Ardent. It is Ana's go. */
export const SYSTEM = {
  rules: 'solar-empires',
  players: named({ ana: 'eldar', bo: 'orks' }),
  position: { order: ['ana', 'bo'], planets: [planet('Ardent', 'C7', ['ana', 'ana', 'bo', 'bo'])] },
};

export const ALL_GO = ['ana', 'bo'].map((by) => ({ by, do: 'end-go' }));

export const SYSTEM_AT_BATTLE = withSteps(SYSTEM, ...ALL_GO, {
  by: 'organiser',
  do: 'arrange',
  planet: 'ardent',
  players: ['ana', 'bo'],
});

/** Ana's fleet is to fight Bo's in b1, for the way to Ardent. */
export const SYSTEM_IN_SPACE = {
  ...SYSTEM,
  position: {
    order: ['ana', 'bo'],
    planets: [planet('Ardent', 'C8', ['bo'])],
    fleets: { ana: { at: 'C7', points: 750 }, bo: { at: 'C9', points: 750 } },
  },
  steps: [{ by: 'ana', do: 'assault', planet: 'ardent', tile: 't1', from: 'fleet' }, ...ALL_GO],
};

/** In each rule set, Ana and Bo are to fight b1, and `wins` gives the report of a win for either. */
export const BATTLES = [
  {
    name: 'Planetary Empires',
    script: EMPIRES_AT_BATTLE,
    wins: (winner) => ({ do: 'report', battle: 'b1', winner }),
  },
  {
    name: 'Gibraltar',
    script: BRIDGE_AT_BATTLE,
    wins: (player) => ({ do: 'report', battle: 'b1', winner: player === 'ana' ? 'chaos' : 'imperium' }),
  },
  {
    name: 'Solar Empires',
    script: SYSTEM_AT_BATTLE,
    wins: (player) => ({ do: 'report', battle: 'b1', objectives: { [player]: 2 } }),
  },
];
