title: A dropout's battles and attempts lapse, and its shields stand
clauses: [P24]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
  - { id: cy, army: tau }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: cy, piece: shield-generator }
    - { id: t3, at: [2, 0], owner: cy }
    - { id: t4, at: [3, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [cy, ana], points: 1000 }
  - { by: organiser, do: arrange, players: [cy, bo], points: 1000 }
  - { by: cy, do: drop-out, player: cy }
  - { by: organiser, do: report, battle: b1, winner: cy }   # still in until the round ends
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b3, winner: ana }
  - { by: organiser, do: end-round }
  - as: ana
    expect:
      order: [ana]
      battles: [{ id: b1, status: fought }, { id: b2, status: lapsed }, { id: b3, status: fought }]
      prompts: { conquer: { choices: [{ tile: t2, needs: 7 }, { tile: t3, needs: 9 }, { tile: t4, needs: 7 }] } }
  - { by: ana, do: pass }
  - { by: organiser, do: report, battle: b2, winner: bo, refused: true }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000, refused: true }
