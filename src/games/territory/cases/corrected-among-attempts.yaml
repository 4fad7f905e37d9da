title: A winner named while attempts are being made gets a go, and a spent attempt is not given twice
clauses: [P17, P18]
rules: planetary-empires
players:
  - { id: ana, army: space-marines }
  - { id: bo, army: orks }
  - { id: cy, army: eldar }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
    - { id: t3, at: [2, 0], owner: bo }
    - { id: t4, at: [3, 0], owner: cy }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: bo }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: ana }
  - { by: organiser, do: end-round }
  - { by: bo, do: conquer, battle: b1, tile: t1, dice: [1, 1] }
  - { by: organiser, do: correct-result, battle: b1, winner: bo, moral: true, reason: Only on points }
  - { expect: { attempts: [{ battle: b2, player: ana }] } }
  - { by: organiser, do: correct-result, battle: b2, winner: cy, reason: The wrong name }
  - { by: ana, do: conquer, battle: b2, tile: t4, refused: true }
  - { by: cy, do: conquer, battle: b2, tile: t1, dice: [1, 1] }
  - { expect: { round: 2 } }
