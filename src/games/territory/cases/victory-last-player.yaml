title: The last player left in wins, even with no tiles
clauses: [P23, P24]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: bo }
steps:
  - { by: ana, do: drop-out, player: bo, refused: true }
  - { by: bo, do: drop-out, player: bo }
  - { expect: { winners: [] } }
  - { by: organiser, do: end-round }
  - { expect: { winners: [ana] } }
