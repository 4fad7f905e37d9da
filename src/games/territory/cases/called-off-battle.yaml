title: A pair that calls a battle off keeps its dice for the rest of the round
clauses: [P14]
rules: planetary-empires
players:
  - { id: ana, army: daemons }
  - { id: bo, army: orks }
  - { id: cy, army: tau }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana, piece: command-bastion }
    - { id: t2, at: [1, 0], owner: ana, piece: power-station }
    - { id: t3, at: [2, 0], owner: bo, piece: power-station }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000, dice: [1, 1, 2, 3] }
  - { by: ana, do: call-off, battle: b1 }
  - { by: bo, do: confirm, battle: b1 }
  - { by: organiser, do: report, battle: b1, winner: ana, refused: true }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000, dice: [6, 6, 6, 6] }   # another pair rolls its own
  - { by: organiser, do: arrange, players: [bo, ana], points: 1500 }
  - { by: organiser, do: call-off, battle: b3 }
  - { by: organiser, do: end-round }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000, dice: [6, 4, 5, 1] }
  - expect:
      battles:
        - { status: called-off }
        - { sheet: { ana: { specialRules: 3 } } }
        - { sheet: { ana: { points: 1500, power: 0, bastionRolls: [1, 2, 3] }, bo: { points: 1550, power: 1 } } }   # still 6 against 9
        - { sheet: { ana: { power: 1, specialRules: 2 }, bo: { power: 0 } } }                                       # 11 against 9
