title: With immediate conquest the winner rolls at once, and a cap stops the third attempt
clauses: [P27, P28]
rules: planetary-empires
options: { conquest: immediate, attemptsPerRound: 2 }
players: [{ id: ana, army: eldar }, { id: bo, army: orks }]
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
    - { id: t3, at: [2, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: ana, do: report, battle: b1, winner: ana }
  - { by: ana, do: conquer, battle: b1, tile: t2, refused: true }
  - { by: bo, do: confirm, battle: b1 }
  - { by: ana, do: conquer, battle: b1, tile: t2, dice: [1, 2] }
  - { expect: { round: 1, position: { tiles: [{ owner: ana }, { owner: ana }, { owner: bo }] } } }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: ana }
  - { as: ana, expect: { prompts: { conquer: { choices: [{ battle: b2, tile: t3, needs: 4 }] } } } }
  - { by: ana, do: build, battle: b2, tile: t1, piece: shield-generator }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b3, winner: ana }
  - { by: ana, do: conquer, battle: b3, tile: t3, refused: true }
  - { by: organiser, do: end-round }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b4, winner: ana }
  - { as: ana, expect: { round: 2, prompts: { conquer: { choices: [{ battle: b4, needs: 3 }] } } } }
