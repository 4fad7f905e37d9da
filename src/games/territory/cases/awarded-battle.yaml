title: The organiser awards an agreed battle, as a plain win
clauses: [P15, P17]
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
  - { by: ana, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: award, battle: b1, winner: ana, refused: true }
  - { by: bo, do: confirm, battle: b1 }
  - { by: bo, do: report, battle: b1, winner: bo }
  - { by: ana, do: award, battle: b1, winner: ana, refused: true }
  - { by: organiser, do: award, battle: b1, winner: cy, refused: true }
  - { by: organiser, do: award, battle: b1, winner: ana }
  - expect:
      battles: [{ status: fought, result: { winner: ana, moral: false, awarded: true }, proposal: null }]
      attempts: [{ battle: b1, player: ana, loser: bo }]
      position: { fought: [[ana, bo]] }
