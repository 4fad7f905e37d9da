title: An attempt with no target and no building lapses when its go comes, after the roll-off
clauses: [P18, P22, P26]
rules: planetary-empires
options: { building: false }
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
  - { id: cy, army: tau }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: arrange, players: [bo, ana], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: bo }
  - { by: organiser, do: end-round, dice: [2, 5] }
  - { expect: { order: [bo, ana], attempts: [{ battle: b1 }, { battle: b2 }] } }
  - { by: bo, do: build, battle: b2, tile: t2, piece: manufactorum, refused: true }
  - { by: bo, do: pass }
  - { expect: { round: 2, attempts: [] } }
