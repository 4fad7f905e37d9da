title: A player with no tiles plays on, and beating that player yields no tile
clauses: [P8, P19, P26]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: ana }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: bo }
  - { by: organiser, do: end-round }
  - { as: ana, expect: { prompts: { conquer: null, build: { battles: [b1] } } } }
  - { by: ana, do: pass }
  - { as: bo, expect: { prompts: { conquer: { choices: [{ tile: t1, needs: 7 }, { tile: t2, needs: 7 }] } } } }
  - { by: bo, do: conquer, battle: b2, tile: t2, dice: [3, 4] }
  - { expect: { winners: [], players: [{ tiles: 1 }, { tiles: 1 }], battles: [{ sheet: { bo: { points: 1100 } } }, {}] } }
