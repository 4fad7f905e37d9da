title: The order of attempts, the roll to build, the hive, winter and lost characters
pack: ../acadia.yaml
players: [{ id: ana, army: Orks }, { id: bo, army: Orks }, { id: cy, army: Orks }]
position:
  tiles:
    - { id: a1, at: [0, 0], owner: ana, piece: shield-generator }
    - { id: a2, at: [5, 5], owner: ana }
    - { id: b1, at: [9, 0], owner: bo, terrain: polar }
    - { id: b2, at: [10, 0], owner: bo, piece: shield-generator }
    - { id: c1, at: [1, 0], owner: cy, terrain: hive-city }
steps:
  - { by: organiser, do: arrange, players: [bo, ana], points: 1000, tile: b1 }
  - expect: { battles: [{ conditions: [{ text: The winter rules are in force at the table. }] }] }
  - { by: organiser, do: report, battle: b1, winner: bo, scores: { ana: { characterLost: true } } }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - expect: { battles: [{}, { sheet: { ana: { lines: [{ clause: A2 }] } } }] }
  - { by: organiser, do: report, battle: b2, winner: ana }
  - { by: organiser, do: arrange, players: [bo, cy], points: 1000 }
  - { by: organiser, do: report, battle: b3, winner: bo }
  - expect: { players: [{ tallies: { recovering: 0 } }, {}, {}] }
  # Ana and Bo are level on tiles, and Bo has more wins in this round.
  - { by: organiser, do: end-round, expect: { order: [bo, ana] } }
  - as: bo
    expect:
      prompts:
        build:
          choices: [{ tile: b1, needs: 3 }, { tile: b2, needs: 3 }, { tile: b1 }, { tile: b2 }]
  - { by: bo, do: build, battle: b1, tile: b2, piece: manufactorum, dice: [1, 2] }
  - { by: bo, do: build, battle: b3, tile: b1, piece: manufactorum, refused: true }
  - { by: bo, do: pass }
  - as: ana
    expect:
      position: { tiles: [{}, {}, {}, { piece: manufactorum }, {}] }
      prompts:
        build: { choices: [{ tile: a1, needs: 7 }, { tile: a2, needs: 7 }] }
        conquer:
          { choices: [{ tile: c1, modifiers: [{ reason: hive city, value: -1 }, { reason: shield }] }] }
  - { by: ana, do: build, tile: a2, piece: manufactorum, dice: [3, 3] }
  - expect: { round: 2, position: { tiles: [{}, { piece: null }, {}, {}, {}] } }
