title: An absentee forfeits attempts for good, and can still lose tiles
clauses: [P17]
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
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: bo }
  - { by: organiser, do: end-round, absent: [bo] }
  - { expect: { order: [ana] } }
  - { by: ana, do: conquer, battle: b1, tile: t2, dice: [1, 2] }
  - { expect: { round: 2, attempts: [], players: [{ tiles: 2 }, { tiles: 0 }] } }
