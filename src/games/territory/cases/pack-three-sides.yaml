title: Three sides at one table, kinds of game, allies who each earn a reward, and a D66 table
pack:
  name: Melee
  buildings: { shrine: {} }
  battles:
    sides: 3
    perSide: 2
    games:
      patrol: { size: 500, text: No vehicles. }
      open: {}
  tallies: { favour: { least: -5 } }
  rules:
    omen: { when: win, each: player, if: "game('patrol')", do: [{ roll: omens }] }
    sack: { when: capture, do: [{ raze: true }] }
  tables:
    omens:
      dice: D66
      rows:
        - { on: 11-36, text: Ill luck, do: [{ tally: favour, add: -2 }] }
        - { on: 41-66, text: Good luck, do: [{ tally: favour, add: 2 }] }
  actions:
    seize: { kind: take, when: after-win }
players: [{ id: ana, army: Orks }, { id: bo, army: Orks }, { id: cy, army: Orks }, { id: di, army: Orks }]
position:
  tiles:
    - { id: a1, at: [0, 0], owner: ana }
    - { id: b1, at: [1, 0], owner: bo }
    - { id: c1, at: [2, 0], owner: cy, piece: shrine }
    - { id: d1, at: [3, 0], owner: di }
steps:
  - { by: ana, do: arrange, sides: [[ana], [bo], [cy], [di]], refused: true }
  - { by: ana, do: arrange, players: [ana, bo], game: open, refused: true }
  - { by: ana, do: arrange, sides: [[ana, bo], [cy], [di]], game: patrol }
  - { by: cy, do: confirm, battle: b1, expect: { battles: [{ status: proposed }] } }
  - { by: di, do: confirm, battle: b1 }
  - expect:
      battles: [{ conditions: [{ text: No vehicles. }], sheet: { bo: { points: 500 }, di: { points: 1000 } } }]
  - { by: organiser, do: report, battle: b1, winner: bo, dice: [3, 6, 4, 1] }
  - expect: { players: [{ won: 1, tallies: { favour: -2 } }, { won: 1, tallies: { favour: 2 } }, { lost: 1 }, { lost: 1 }] }
  - { by: organiser, do: end-round, dice: [6, 1] }
  - { by: ana, do: conquer, tile: b1, refused: true }
  - { by: ana, do: conquer, tile: c1 }
  - { by: bo, do: conquer, tile: d1 }
  - expect: { round: 2, position: { tiles: [{}, {}, { owner: ana, piece: null }, { owner: bo }] } }
