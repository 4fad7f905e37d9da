title: A tie is no edge, exactly double is 2, and exactly triple is 3
clauses: [P9, P10, P11, P12]
rules: planetary-empires
players:
  - { id: ana, army: space-marines }
  - { id: bo, army: eldar }
position:
  tiles:                   # the two armies have the same values
    - { id: t1, at: [0, 0], owner: ana, piece: power-station }
    - { id: t2, at: [1, 0], owner: ana, piece: power-station }
    - { id: t3, at: [2, 0], owner: ana, piece: command-bastion }
    - { id: t4, at: [3, 0], owner: ana, piece: manufactorum }
    - { id: t5, at: [4, 0], owner: ana }
    - { id: t6, at: [0, 1], owner: bo, piece: power-station }
    - { id: t7, at: [1, 1], owner: bo, piece: command-bastion }
    - { id: t8, at: [2, 1], owner: bo, piece: manufactorum }
    - { id: t9, at: [3, 1], owner: bo, piece: manufactorum }
    - { id: t10, at: [4, 1], owner: bo, piece: manufactorum }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - expect:
      battles:
        - sheet:
            ana: { points: 1000, power: 2, bastionDice: 0 }   # power 20 against 10; bastions 8 each
            bo: { points: 1150, power: 0, bastionDice: 0 }    # manufactorums 18 against 6
