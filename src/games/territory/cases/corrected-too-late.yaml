title: A correction takes a wrongly built piece away, and names a tile that has changed hands since
clauses: [P21, P22]
rules: planetary-empires
players:
  - { id: ana, army: space-marines }
  - { id: bo, army: orks }
  - { id: cy, army: eldar }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo, name: Karst }
    - { id: t3, at: [2, 0], owner: cy }
    - { id: t4, at: [3, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: ana }
  - { by: organiser, do: end-round }
  - { by: ana, do: conquer, battle: b1, tile: t2, dice: [6, 6] }
  - { by: ana, do: build, battle: b2, tile: t1, piece: manufactorum }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: organiser, do: report, battle: b3, winner: cy }
  - { by: organiser, do: end-round }
  - { by: cy, do: conquer, battle: b3, tile: t2, dice: [6, 6] }
  - { by: organiser, do: correct-result, battle: b2, winner: draw, reason: Level }
  - { expect: { position: { tiles: [{ piece: null }, {}, {}, {}] } } }
  - { by: organiser, do: correct-result, battle: b1, winner: bo, reason: Swapped }
  - expect:
      attempts: [{ battle: b1, player: bo }]
      position: { tiles: [{}, { owner: cy }, {}, {}] }
      latest: { lines: [{}, {}, { text: 'Not taken back: ana took Karst, but that tile has changed since.' }] }
