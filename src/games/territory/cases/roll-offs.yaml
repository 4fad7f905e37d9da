title: Each tie is rolled off to the end, the largest empires' first, and the order then stands
clauses: [P18]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
  - { id: cy, army: tau }
  - { id: di, army: necrons }
  - { id: ed, army: tyranids }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
    - { id: t3, at: [2, 0], owner: cy }
    - { id: t4, at: [0, 1], owner: di }
    - { id: t5, at: [1, 1], owner: di }
    - { id: t6, at: [0, 2], owner: ed }
    - { id: t7, at: [1, 2], owner: ed }
steps:
  - { by: organiser, do: arrange, players: [cy, di], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: cy }
  - { by: organiser, do: arrange, players: [bo, di], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: bo }
  - { by: organiser, do: arrange, players: [ana, di], points: 1000 }
  - { by: organiser, do: report, battle: b3, winner: ana }
  - { by: organiser, do: arrange, players: [ed, di], points: 1000 }
  - { by: organiser, do: report, battle: b4, winner: ed }
  - { by: organiser, do: arrange, players: [di, ana], points: 1000 }
  - { by: organiser, do: report, battle: b5, winner: di }
  # Di and Ed: 3 3, then 1 6. Ana, Bo and Cy: 5 2 5, then Ana and Cy: 1 2.
  - { by: organiser, do: end-round, dice: [3, 3, 1, 6, 5, 2, 5, 1, 2] }
  - { expect: { order: [ed, di, cy, ana, bo] } }
  - { by: ed, do: conquer, battle: b4, tile: t4, dice: [6, 6] }
  - { by: di, do: conquer, battle: b5, tile: t1, dice: [6, 6] }
  - { by: cy, do: pass }
  - { by: bo, do: pass, refused: true }   # Ana now has fewer tiles, and still goes first
  - { by: ana, do: pass }
  - { by: bo, do: pass }
  - { expect: { round: 2 } }
