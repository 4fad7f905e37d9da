title: A captured tile keeps its piece, which serves its new holder
clauses: [P20, P21]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo, piece: shield-generator }
    - { id: t3, at: [2, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: end-round }
  - { by: ana, do: conquer, battle: b1, tile: t2, dice: [3, 3] }   # 6 − 3 for the Orks' shield
  - { expect: { position: { tiles: [{}, { owner: ana, piece: shield-generator }, {}] } } }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: bo }
  - { by: organiser, do: end-round }
  - { as: bo, expect: { prompts: { conquer: { choices: [{ tile: t1, needs: 8 }, { tile: t2, needs: 5 }] } } } }   # now −1 and −2
