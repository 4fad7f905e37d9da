title: A challenge has no sheet and no dice until the opponent confirms it
clauses: [P7, P14]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
  - { id: cy, army: tau }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana, piece: command-bastion }
steps:
  - { by: ana, do: arrange, players: [ana, ana], points: 1000, refused: true }
  - { by: cy, do: arrange, players: [ana, bo], points: 1000, refused: true }
  - { by: ana, do: arrange, players: [ana, bo], points: 1000 }
  - { by: bo, do: dispute, battle: b1 }
  - { by: ana, do: arrange, players: [ana, bo], points: 1000 }
  - { by: bo, do: withdraw, battle: b2, refused: true }
  - { by: ana, do: withdraw, battle: b2 }
  - { by: bo, do: confirm, battle: b2, refused: true }
  - { by: ana, do: arrange, players: [ana, bo], points: 1000 }
  - { by: ana, do: confirm, battle: b3, refused: true }
  - { by: cy, do: confirm, battle: b3, refused: true }
  - { by: ana, do: report, battle: b3, winner: ana, refused: true }
  - { expect: { battles: [{ sheet: null }, { sheet: null }, { sheet: null }] } }
  - { by: bo, do: confirm, battle: b3, dice: [3, 4, 5] }
  - { expect: { battles: [{ status: declined }, { status: declined }, { status: agreed, sheet: { ana: { specialRules: 2 } } }] } }
