title: A generated map needs two players and 6 to 8 tiles for each
clauses: [P1, P3, P6]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
steps:
  - { by: organiser, do: generate-map, size: 12, seed: 7 }
  - { by: organiser, do: start-draft, refused: true }
  - { by: organiser, do: join, id: bo, name: Bo, army: orks }
  - { by: organiser, do: generate-map, size: 11, seed: 7 }
  - { by: organiser, do: start-draft, refused: true }
  - { by: organiser, do: generate-map, size: 17, seed: 7 }
  - { by: organiser, do: start-draft, refused: true }
  - { by: organiser, do: generate-map, size: 15, seed: 7 }
  - { by: organiser, do: start-draft }
  - { by: organiser, do: deal-tiles }
  - { expect: { phase: battles, round: 1, players: [{ id: ana, tiles: 8 }, { id: bo, tiles: 7 }] } }
