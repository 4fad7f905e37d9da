title: A winner may build on an own empty tile, which is no earlier attempt
clauses: [P19, P22]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana, piece: power-station }
    - { id: t2, at: [1, 0], owner: ana }
    - { id: t3, at: [2, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: ana }
  - { by: organiser, do: end-round }
  - { by: ana, do: build, battle: b1, tile: t1, piece: manufactorum, refused: true }
  - { by: ana, do: build, battle: b1, tile: t3, piece: manufactorum, refused: true }
  - { by: ana, do: build, battle: b1, tile: t2, piece: manufactorum }
  - as: ana
    expect:
      position: { tiles: [{ piece: power-station }, { piece: manufactorum }, { piece: null }] }
      prompts: { conquer: { choices: [{ battle: b2, tile: t3, needs: 3 }] } }
