title: A step can be taken back unless it rolled dice or somebody has acted since
clauses: [P22]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: ana, do: report, battle: b1, winner: ana }
  - { by: bo, do: confirm, battle: b1 }
  - { by: ana, do: undo, refused: true }
  - { by: organiser, do: end-round }
  - { by: ana, do: build, battle: b1, tile: t1, piece: manufactorum }
  - { expect: { round: 2, supply: { manufactorum: 11 } } }
  - { by: bo, do: undo, refused: true }
  - { by: ana, do: undo }
  - { expect: { round: 1, supply: { manufactorum: 12 }, position: { tiles: [{ piece: null }, {}] } } }
  - { by: ana, do: conquer, battle: b1, tile: t2, dice: [1, 1] }
  - { by: ana, do: undo, refused: true }
  - { by: organiser, do: undo, refused: true }
