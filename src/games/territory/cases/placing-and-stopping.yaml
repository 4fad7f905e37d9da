title: When one player stops placing, each other may place one more
clauses: [P4]
rules: planetary-empires
options: { minTilesPerPlayer: 2 }
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
  - { id: cy, army: tau }
steps:
  - { by: organiser, do: draw-map, tiles: [{ at: [0, 0] }, { at: [1, 0] }, { at: [2, 0] }, { at: [3, 0] }, { at: [4, 0] }, { at: [5, 0] }] }
  - { by: organiser, do: start-placing }
  - { by: bo, do: place-piece, tile: t1, piece: manufactorum, refused: true }    # out of turn
  - { by: ana, do: place-piece, tile: t1, piece: manufactorum }
  - { by: bo, do: place-piece, tile: t1, piece: power-station, refused: true }   # a tile takes one piece
  - { by: bo, do: pass }
  - { by: cy, do: place-piece, tile: t2, piece: manufactorum }
  - { by: ana, do: place-piece, tile: t3, piece: shield-generator }
  - { by: bo, do: place-piece, tile: t4, piece: power-station, refused: true }
  - { by: cy, do: place-piece, tile: t4, piece: power-station, refused: true }
  - { expect: { phase: draft, supply: { power-station: 12, command-bastion: 12, shield-generator: 11, manufactorum: 10 } } }
