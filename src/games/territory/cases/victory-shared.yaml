title: Players level on tiles and wins share victory, even at the start of a position
clauses: [P23]
rules: planetary-empires
options: { tilesToWin: 1 }
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
  fought: [[ana, bo]]
steps:
  - { expect: { winners: [ana, bo], round: 1 } }
