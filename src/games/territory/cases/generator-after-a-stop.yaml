title: Once a player has stopped placing, the generator takes only the turns that are left
clauses: [P4]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
options: { piecesPerKit: 1 }
steps:
  - { by: organiser, do: generate-map, size: 12, seed: 1, pieces: false }
  - { by: organiser, do: start-placing }
  - { by: ana, do: place-piece, tile: t1, piece: manufactorum }
  - { by: bo, do: place-piece, tile: t2, piece: power-station }
  - { by: ana, do: pass }
  - { by: organiser, do: place-rest }
  - { expect: { phase: draft, latest: { lines: [{ text: The generator places 1 piece. }, {}] } } }
