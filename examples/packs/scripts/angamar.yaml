title: Ten tiles win only after beating every rival, and otherwise most tiles wins after six months
pack: ../angamar.yaml
players: [{ id: ana, army: Orks }, { id: bo, army: Orks }, { id: cy, army: Orks }]
options: { tilesToWin: 3 }
position:
  round: 5
  fought: [[ana, bo], [ana, cy]]
  tiles:
    - { id: a1, at: [0, 0], owner: ana }
    - { id: a2, at: [1, 0], owner: ana }
    - { id: a3, at: [2, 0], owner: ana }
    - { id: b1, at: [3, 0], owner: bo }
    - { id: b2, at: [5, 0], owner: bo }
    - { id: c1, at: [7, 0], owner: cy }
steps:
  - expect: { winners: [], roundWord: Month }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: end-round }
  - as: ana
    expect:
      winners: []
      prompts: { conquer: { choices: [{ tile: b1, needs: 4 }, { tile: b2, needs: 7 }] } }
  - { by: ana, do: conquer, battle: b1, tile: b1, dice: [1, 2] }
  - expect: { round: 6, players: [{ tiles: 3, toBeat: [cy] }, {}, {}] }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: ana, expect: { winners: [ana] } }
  - { by: organiser, do: rewind, to: 5, reason: To let the months run out }
  - { by: organiser, do: end-round, expect: { round: 6, winners: [ana] } }
