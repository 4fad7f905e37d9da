title: Daemons roll once for each kind of piece held, in the order of the command's players
clauses: [P9, P16]
rules: planetary-empires
players:
  - { id: ana, army: daemons }
  - { id: bo, army: daemons }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana, piece: manufactorum }
    - { id: t2, at: [1, 0], owner: ana, piece: manufactorum }
    - { id: t3, at: [2, 0], owner: ana, piece: command-bastion }
    - { id: t4, at: [0, 1], owner: bo, piece: manufactorum }
    - { id: t5, at: [1, 1], owner: bo, piece: power-station }
    - { id: t6, at: [2, 1], owner: bo }
steps:
  # Bo's power, Bo's manufactorum, Ana's manufactorums, then Ana's three bastion dice.
  - { by: organiser, do: arrange, players: [bo, ana], points: 1000, dice: [6, 1, 4, 3, 2, 5] }   # 2 × 9 against 6
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000, dice: [1, 2, 6, 4, 4, 4] }   # 2 × 6 against 11
  - expect:
      battles:
        - { sheet: { ana: { points: 1150, bastionDice: 3, specialRules: 1 }, bo: { points: 1000, power: 3 } } }
        - { sheet: { ana: { points: 1050, bastionDice: 3, specialRules: 3 }, bo: { points: 1000, power: 3 } } }
