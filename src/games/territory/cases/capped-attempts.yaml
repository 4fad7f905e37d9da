title: Under a cap the winner picks which win to use, and the round then ends
clauses: [P28]
rules: planetary-empires
options: { attemptsPerRound: 1 }
players: [{ id: ana, army: eldar }, { id: bo, army: orks }, { id: cy, army: tau }]
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
    - { id: t3, at: [0, 1], owner: cy }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: ana }
  - { by: organiser, do: end-round }
  - { by: ana, do: conquer, battle: b2, tile: t3, dice: [3, 3] }
  - { expect: { round: 2, attempts: [] } }
