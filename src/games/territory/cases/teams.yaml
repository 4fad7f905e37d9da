title: Team-mates keep the peace, lend each other their borders, and win together
clauses: [P29]
rules: planetary-empires
options: { teams: [[ana, bo], [cy, di]], tilesToWin: 3 }
players: [{ id: ana, army: eldar }, { id: bo, army: orks }, { id: cy, army: tau }, { id: di, army: necrons }]
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [3, 0], owner: bo }
    - { id: t3, at: [4, 0], owner: cy }
    - { id: t4, at: [8, 0], owner: di }
  fought: [[ana, di], [bo, cy]]
steps:
  - { by: ana, do: arrange, players: [ana, bo], points: 1000, refused: true }
  - { as: ana, expect: { prompts: { arrange: { opponents: [cy, di], suggested: [cy] } } } }
  - { by: organiser, do: set-options, options: { teams: [[ana, bo], [bo, cy]] }, refused: true }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: end-round }
  - { by: ana, do: conquer, battle: b1, tile: t3, dice: [1, 2] }
  - { expect: { winners: [], position: { tiles: [{}, {}, { owner: ana }, {}] } } }
  - { by: organiser, do: arrange, players: [bo, di], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: draw }
  - { expect: { winners: [ana, bo] } }
