title: A draw counts as fought and earns no attempt, and a moral win is at −2
clauses: [P15, P17, P19]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: draw, moral: true, refused: true }
  - { by: organiser, do: report, battle: b1, winner: draw }
  - { by: organiser, do: end-round }
  - { expect: { round: 2, position: { fought: [[ana, bo]] } } }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: bo, moral: true }
  - { by: organiser, do: end-round }
  - { as: bo, expect: { prompts: { conquer: { choices: [{ battle: b2, tile: t1, needs: 5 }] } } } }
  - { by: bo, do: conquer, battle: b2, tile: t1, dice: [2, 2] }
  - { expect: { round: 3, position: { tiles: [{ owner: ana }, { owner: bo }] } } }
