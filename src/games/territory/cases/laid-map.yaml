title: Players lay tiles in turn, each touching two, and no spaceport next to another
clauses: [P2, P3]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
steps:
  - { by: organiser, do: start-laying, size: 12 }
  - { expect: { position: { tiles: [{ at: [0, 0], terrain: spaceport }, { at: [1, 0] }] } } }
  - { by: bo, do: lay-tile, at: [0, 1], refused: true }                     # out of turn
  - { by: ana, do: lay-tile, at: [1, 0], refused: true }                    # taken
  - { by: ana, do: lay-tile, at: [2, 0], refused: true }                    # touches only one
  - { by: ana, do: lay-tile, at: [0, 1], spaceport: true, refused: true }
  - { by: ana, do: lay-tile, at: [0, 1] }
  - { by: bo, do: lay-tile, at: [1, 1], spaceport: true }
  - { by: ana, do: lay-tile, at: [2, 0], spaceport: true, refused: true }   # next to Bo's
  - { by: ana, do: lay-tile, at: [2, 0] }
  - { expect: { position: { tiles: [{}, {}, { at: [0, 1] }, { at: [1, 1], terrain: spaceport }, { at: [2, 0] }] } } }
  - { by: organiser, do: lay-rest }
  - { expect: { phase: placing, position: { tiles: [{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}] } } }
