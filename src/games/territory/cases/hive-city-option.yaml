title: The option puts a hive city on a generated map
clauses: [P5]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
steps:
  - { by: organiser, do: generate-map, size: 4, seed: 1 }
  - { expect: { position: { tiles: [{ terrain: spaceport }, {}, {}, {}] } } }
  - { by: ana, do: set-options, options: { hiveCity: true }, refused: true }
  - { by: organiser, do: set-options, options: { hiveCity: true } }
  - { by: organiser, do: generate-map, size: 4, seed: 1 }
  - { expect: { position: { tiles: [{ terrain: hive-city, piece: null }, {}, {}, {}] } } }
