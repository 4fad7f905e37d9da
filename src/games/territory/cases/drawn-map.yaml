title: A drawn map is free of the laying rules, but not of the supply
clauses: [P3, P4]
rules: planetary-empires
options: { minTilesPerPlayer: 2, piecesPerKit: 1 }
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
steps:
  - { by: organiser, do: draw-map, tiles: [{ at: [0, 0], piece: manufactorum }, { at: [1, 0], piece: manufactorum }], refused: true }
  - by: organiser
    do: draw-map
    tiles:
      - { at: [0, 0], terrain: spaceport }
      - { at: [1, 0], terrain: spaceport }
      - { at: [2, 0], terrain: river, piece: manufactorum }
      - { at: [9, 9] }
  - { by: organiser, do: start-draft }
  - expect:
      phase: draft
      position: { tiles: [{ terrain: spaceport }, { terrain: spaceport }, { terrain: river, piece: manufactorum }, { at: [9, 9], terrain: plain }] }
