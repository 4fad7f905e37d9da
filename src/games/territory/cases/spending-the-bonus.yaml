title: Bonus points are spent in one of three ways, and the ally is recorded
clauses: [P13]
rules: planetary-empires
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
  - { by: bo, do: spend-bonus, battle: b1, on: own, refused: true }   # has none
  - { by: ana, do: spend-bonus, battle: b1, on: allies, refused: true }
  - { by: ana, do: spend-bonus, battle: b1, on: allies, ally: ana, refused: true }
  - { by: ana, do: spend-bonus, battle: b1, on: mercenaries, ally: cy, refused: true }
  - { by: ana, do: spend-bonus, battle: b1, on: mercenaries }
  - { expect: { battles: [{ sheet: { ana: { spent: { on: mercenaries, ally: null } } } }] } }
  - { by: ana, do: spend-bonus, battle: b1, on: allies, ally: cy }
  - { by: organiser, do: report, battle: b1, winner: bo }
  - { expect: { battles: [{ sheet: { ana: { points: 1050, spent: { on: allies, ally: cy } }, bo: { spent: null } } }] } }
