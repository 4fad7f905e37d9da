title: Two against two, a member who comes alone, shared land, and experience
pack: ../warrington.yaml
players:
  - { id: ana, army: Orks, side: red }
  - { id: bo, army: Orks, side: red }
  - { id: cy, army: Necrons, side: blue }
  - { id: di, army: Necrons, side: blue }
position:
  tiles:
    - { id: r1, at: [0, 0], owner: red }
    - { id: b1, at: [1, 0], owner: blue }
    - { id: b2, at: [3, 0], owner: blue }
steps:
  - { by: ana, do: arrange, sides: [[ana, cy], [bo, di]], refused: true }
  - { by: ana, do: arrange, sides: [[ana, bo], [cy, di]] }
  - { by: di, do: confirm, battle: b1 }
  - expect: { battles: [{ sheet: { ana: { points: 750 }, di: { points: 750 } } }] }
  - by: bo
    do: report
    battle: b1
    winner: red
    scores: { ana: { survived: true, slew: true }, bo: { survived: true, routed: true, unhurt: true } }
  - { by: ana, do: confirm, battle: b1, refused: true }
  - { by: cy, do: confirm, battle: b1 }
  - { by: ana, do: act, action: advance, refused: true }
  - { by: bo, do: act, action: advance }
  - expect: { players: [{ tallies: { experience: 2 } }, { tallies: { experience: 0, advances: 1 } }, {}, {}] }
  - { by: organiser, do: arrange, sides: [[bo], [cy, di]] }
  - expect:
      battles:
        - {}
        - sheet: { bo: { points: 1500, lines: [{ text: The commander has 1 advance }] }, cy: { points: 750 } }
  - { by: organiser, do: end-round, expect: { order: [ana] } }
  - { by: ana, do: conquer, tile: b1, dice: [1, 2] }
  - expect:
      position: { tiles: [{}, { owner: red }, {}] }
      players: [{ tiles: 2, tallies: { experience: 3 } }, { tiles: 2 }, { tiles: 1 }, {}]
