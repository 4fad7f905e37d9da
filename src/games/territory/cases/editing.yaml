title: The organiser edits the live map, and attempts follow it
clauses: [P17, P23]
rules: planetary-empires
options: { building: false, tilesToWin: 4 }
players:
  - { id: ana, name: Ana, army: orks }
  - { id: bo, name: Bo, army: eldar }
  - { id: cy, name: Cy, army: tau }
position:
  round: 4
  tiles:
    - { id: t1, name: West, at: [0, 0], owner: ana }
    - { id: t2, name: Mid, at: [1, 0], owner: bo }
    - { id: t3, name: East, at: [2, 0], owner: cy }
    - { id: t4, name: Far, at: [3, 0], owner: cy }
steps:
  - { expect: { round: 4, position: { round: 4 } } }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: end-round }
  - by: ana
    do: edit-map
    reason: Mine now
    position: &corrected
      tiles:
        - { id: t1, at: [0, 0], owner: ana, piece: manufactorum }
        - { id: t2, at: [1, 0], owner: cy }
        - { id: t3, at: [2, 0], owner: cy, terrain: ruins }
        - { id: t5, name: South, at: [0, 1], owner: ana }
      fought: [[bo, ana], [cy, bo]]
    refused: true
  # Ana and Bo have a result on record.
  - { by: organiser, do: edit-map, reason: Forgetful, position: { tiles: [{ id: t1, at: [0, 0] }] }, refused: true }
  - { by: organiser, do: edit-map, reason: Wall board, position: *corrected }
  # Bo has nothing left to take, so the attempt lapses and the round ends.
  - expect:
      round: 5
      attempts: []
      position: { tiles: [{ name: West }, { name: Mid }, { name: East }, { name: South }], fought: [[ana, bo], [bo, cy]] }
      players: [{ won: 1 }, { lost: 1 }, { toFight: 1 }]
      latest:
        lines:
          - text: 'The organiser edits the map: “Wall board”'
          - text: 'Piece on West: now a manufactorum, was none.'
          - text: 'Holder of Mid: now Cy, was Bo.'
          - text: 'Terrain of East: now ruins, was plain.'
          - text: 'Terrain of South: now plain, was off the map.'
          - text: 'Holder of South: now Ana, was nobody.'
          - text: 'Bo against Cy: now fought, was not yet fought.'
          - text: 'Terrain of Far: now off the map, was plain.'
          - text: 'Holder of Far: now nobody, was Cy.'
          - { clause: P26 }
          - {}
  - { by: organiser, do: edit-map, reason: The same again, position: *corrected, refused: true }
  - { by: organiser, do: edit-map, reason: A week was counted twice, position: *corrected, round: 3 }
  - { expect: { round: 3, latest: { lines: [{}, { text: 'Round: now 3, was 5.' }] } } }
  - by: organiser
    do: edit-map
    reason: Ana won on Tuesday
    position:
      tiles:
        - { id: t1, at: [0, 0], owner: ana }
        - { id: t2, at: [1, 0], owner: ana }
        - { id: t3, at: [2, 0], owner: ana }
        - { id: t5, at: [0, 1], owner: ana }
      fought: [[ana, bo], [ana, cy]]
  - { expect: { winners: [ana] } }
