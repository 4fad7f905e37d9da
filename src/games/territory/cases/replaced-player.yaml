title: Somebody takes over a seat, under a name that nobody playing has
clauses: [P24]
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
  - { by: bo, do: report, battle: b1, winner: bo }
  - { by: bo, do: replace-player, player: bo, name: Bea, refused: true }
  - { by: organiser, do: replace-player, player: bo, name: ANA, refused: true }
  - { by: organiser, do: replace-player, player: di, name: Bea, refused: true }
  - { by: organiser, do: replace-player, player: bo, name: Bea }
  - { by: bo, do: undo, refused: true }
  - { by: ana, do: confirm, battle: b1 }
  - { expect: { players: [{}, { id: bo, name: Bea, army: orks, tiles: 2, won: 1 }, {}] } }
  - { by: cy, do: drop-out, player: cy }
  - { by: organiser, do: end-round }
  - { by: organiser, do: replace-player, player: cy, name: Cass, refused: true }
