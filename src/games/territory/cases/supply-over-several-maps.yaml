title: The supply counts the tiles and pieces of all maps, and part of a kit as a kit
clauses: [P4, P22]
rules: planetary-empires
options: { tilesPerKit: 4, piecesPerKit: 1 }
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:                   # five tiles are two kits: two of each piece
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: ana, piece: manufactorum }
    - { id: t3, at: [2, 0], owner: bo, piece: power-station }
    - { id: t4, at: [0, 0], owner: bo, map: moon, piece: manufactorum }
    - { id: t5, at: [1, 0], owner: bo, map: moon, terrain: hive-city }
steps:
  - { expect: { supply: { power-station: 1, command-bastion: 2, shield-generator: 2, manufactorum: 0 } } }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: end-round }
  - { by: ana, do: build, battle: b1, tile: t1, piece: manufactorum, refused: true }
  - { by: ana, do: build, battle: b1, tile: t1, piece: power-station }
  - { expect: { supply: { power-station: 0 } } }
