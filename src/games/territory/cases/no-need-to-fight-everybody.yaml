title: Dropping the duty to fight everybody in mid-campaign ends it for the leader
clauses: [P30]
rules: planetary-empires
options: { tilesToWin: 2 }
players: [{ id: ana, army: eldar }, { id: bo, army: orks }]
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: ana }
    - { id: t3, at: [2, 0], owner: bo }
steps:
  - { expect: { winners: [] } }
  - { by: organiser, do: set-options, options: { mustFightEveryone: false } }
  - { expect: { winners: [ana] } }
