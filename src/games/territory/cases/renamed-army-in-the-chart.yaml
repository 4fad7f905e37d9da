title: A faction given a row of its own starts from the row that it would have used
clauses: [P16]
rules: planetary-empires
options: { armyChart: { Astra Militarum: { power: 20 } } }
players:
  - { id: ana, army: astra militarum }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana, piece: manufactorum }
    - { id: t2, at: [1, 0], owner: ana, piece: power-station }
    - { id: t3, at: [2, 0], owner: bo, piece: manufactorum }
    - { id: t4, at: [3, 0], owner: bo, piece: power-station }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { expect: { battles: [{ sheet: { ana: { points: 1050, power: 2 } } }] } }   # the Guard's 11 against 9; 20 against 9
