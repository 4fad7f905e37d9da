title: A battle that slips keeps its sheet, and counts in the round in which it is confirmed
clauses: [P7, P14]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
    - { id: t3, at: [2, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 500 }
  - { by: organiser, do: arrange, players: [ana, bo], points: 3000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: bo, do: report, battle: b2, winner: bo }
  - { by: organiser, do: end-round }
  - { by: ana, do: confirm, battle: b2, refused: true }   # not while attempts are being made
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000, refused: true }
  - { by: ana, do: conquer, battle: b1, tile: t2, dice: [1, 2] }
  - { by: ana, do: confirm, battle: b2 }
  - { expect: { round: 2, battles: [{ round: 1 }, { round: 2, sheet: { ana: { points: 3050 }, bo: { points: 3000 } } }] } }
  - { by: organiser, do: end-round }
  - { as: bo, expect: { prompts: { conquer: { choices: [{ battle: b2, tile: t1 }, { battle: b2, tile: t2 }] } } } }
