title: An edit in the muster starts a campaign that is under way
clauses: [P1]
rules: planetary-empires
players: [{ id: ana, army: orks }]
steps:
  - by: organiser
    do: edit-map
    reason: From the wall
    position: &wall
      round: 6
      tiles: [{ id: t1, at: [0, 0], owner: ana }, { id: t2, at: [1, 0], owner: bo }]
    refused: true
  - { by: organiser, do: join, id: bo, name: Bo, army: eldar }
  - { by: organiser, do: edit-map, reason: No map, position: { tiles: [] }, refused: true }
  - { by: organiser, do: edit-map, reason: From the wall, position: *wall }
  - { as: ana, expect: { round: 6, phase: battles, players: [{ tiles: 1 }, { tiles: 1 }], prompts: { arrange: {} } } }
  - { by: organiser, do: end-round }
  - { expect: { round: 7 } }
