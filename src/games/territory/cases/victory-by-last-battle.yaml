title: The last missing battle, here with a newcomer, brings victory even if it is lost
clauses: [P23]
rules: planetary-empires
options: { tilesToWin: 2 }
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: ana }
    - { id: t3, at: [2, 0], owner: bo }
steps:
  - { by: organiser, do: join, id: cy, name: Cy, army: tau }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: draw }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: cy, do: report, battle: b2, winner: cy }
  - { expect: { winners: [] } }
  - { by: ana, do: confirm, battle: b2 }
  - { expect: { winners: [ana] } }
