title: The organiser acts for a player in public, and the opponent must still confirm
clauses: [P14, P17]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
steps:
  - { by: organiser, for: ana, do: arrange, players: [ana, bo], points: 1000 }
  - { expect: { battles: [{ sheet: null }], latest: { by: organiser, note: The organiser acted for ana. } } }
  - { by: ana, for: bo, do: confirm, battle: b1, refused: true }
  - { by: organiser, for: bo, do: confirm, battle: b1 }
  - { by: organiser, for: ana, do: report, battle: b1, winner: ana }
  - { expect: { battles: [{ result: null }] } }
  - { by: bo, do: confirm, battle: b1 }
  - { by: organiser, do: end-round }
  - { by: organiser, for: bo, do: conquer, battle: b1, tile: t1, refused: true }
  - { by: organiser, for: ana, do: conquer, battle: b1, tile: t2, dice: [1, 2] }
  - { expect: { position: { tiles: [{ owner: ana }, { owner: ana }] } } }
