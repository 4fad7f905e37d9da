title: Victory is immediate, though others still have attempts
clauses: [P23]
rules: planetary-empires
options: { tilesToWin: 3 }
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: ana }
    - { id: t3, at: [2, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: bo }
  - { by: organiser, do: end-round }
  - { by: ana, do: conquer, battle: b1, tile: t3, dice: [1, 2] }
  - { by: bo, do: conquer, battle: b2, tile: t3, refused: true }
  - { expect: { winners: [ana], round: 1 } }
