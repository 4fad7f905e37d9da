title: A dropout lets two players qualify at once, and most tiles wins
clauses: [P23, P24]
rules: planetary-empires
options: { tilesToWin: 1 }
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
  - { id: cy, army: tau }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
    - { id: t3, at: [2, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: cy, do: drop-out, player: cy }
  - { expect: { winners: [] } }
  - { by: organiser, do: end-round }
  - { expect: { winners: [bo], round: 1 } }
