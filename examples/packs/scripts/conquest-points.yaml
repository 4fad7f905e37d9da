title: Points for games up to eight, the order of spending, the prices, and points that lapse
pack: ../conquest-points.yaml
players: [{ id: ana, army: Orks }, { id: bo, army: Necrons }, { id: cy, army: Tyranids }]
position:
  tiles:
    - { id: a1, at: [0, 0], owner: ana }
    - { id: open, at: [-1, 0] }
    - { id: port, at: [0, -1], terrain: spaceport }
    - { id: site, at: [-1, 1], terrain: mission }
    - { id: b1, at: [1, 0], owner: bo }
    - { id: b2, at: [1, -1], owner: bo, terrain: spaceport }
    - { id: b3, at: [0, 1], owner: bo, terrain: mission }
    - { id: c1, at: [5, 0], owner: cy }
    - { id: near, at: [4, 0] }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - expect: { battles: [{ sheet: { ana: { points: 1100 }, bo: { points: 1000 } } }] }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: draw }
  - expect:
      { players: [{ tallies: { conquest: 5 } }, { tallies: { conquest: 1 } }, { tallies: { conquest: 2 } }] }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: organiser, do: report, battle: b3, winner: draw }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b4, winner: ana }
  - { by: ana, do: conquer, tile: open, refused: true }
  - { by: organiser, do: end-round }
  - as: ana
    expect:
      order: [ana, cy]
      players: [{ tallies: { conquest: 8 } }, {}, {}]
      prompts:
        conquer:
          choices:
            - { tile: open, price: [{ amount: 2 }] }
            - { tile: port, price: [{ amount: 4 }] }
            - { tile: site, price: [{ amount: 6 }] }
            - { tile: b1, price: [{ amount: 3 }] }
            - { tile: b2, price: [{ amount: 5 }] }
            - { tile: b3, price: [{ amount: 7 }] }
  - { by: ana, do: conquer, tile: b2 }
  - { by: ana, do: conquer, tile: port, refused: true }
  - { by: ana, do: conquer, tile: b1 }
  - { by: cy, do: conquer, tile: open, refused: true }
  - { by: cy, do: pass }
  - expect: { round: 2, players: [{ tiles: 3 }, { tiles: 1 }, { tiles: 1, tallies: { conquest: 0 } }] }
