title: A player who has dropped out does not win when the organiser calls time
clauses: [P23, P24]
rules: planetary-empires
options: { tilesToWin: null }
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
  - { id: cy, army: tau }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: ana }
    - { id: t3, at: [2, 0], owner: bo }
steps:
  - { by: ana, do: drop-out, player: ana }
  - { by: organiser, do: end-campaign }
  - { expect: { winners: [bo] } }
