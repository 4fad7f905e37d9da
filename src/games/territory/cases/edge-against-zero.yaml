title: Anything against zero is triple, and adds to the underdog's points
clauses: [P8, P9, P10]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana, piece: manufactorum }
    - { id: t2, at: [1, 0], owner: bo }
    - { id: t3, at: [2, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - expect:
      battles:
        - sheet:           # zero against zero is a tie
            ana: { points: 1200, power: 0, bastionDice: 0 }
            bo: { points: 1000, power: 0, bastionDice: 0 }
