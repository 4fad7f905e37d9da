title: Supply buys land and buildings, mines bring more, and the worth of the land decides
pack: land-grab
options: { rounds: 2 }
players: [{ id: ana, army: Orks }, { id: bo, army: Necrons }]
position:
  tiles:
    - { id: a1, at: [0, 0], owner: ana }
    - { id: city, at: [1, 0], terrain: city }
    - { id: far, at: [5, 5] }
    - { id: b1, at: [3, 0], owner: bo }
    - { id: b2, at: [4, 0], owner: bo }
  tallies: [{ tally: supply, who: ana, value: 2 }]
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana, moral: true, refused: true }
  - { by: organiser, do: report, battle: b1, winner: ana }
  # Bo has 2 supply, and nothing to buy with it.
  - { by: organiser, do: end-round, expect: { order: [ana] } }
  - { by: ana, do: conquer, tile: far, refused: true }
  - { by: ana, do: conquer, tile: city }
  - { by: ana, do: build, tile: a1, piece: mine }
  - expect: { round: 2, players: [{ score: 4, tallies: { supply: 1 } }, { score: 2, tallies: { supply: 2 } }] }
  - { by: organiser, do: end-round, expect: { winners: [ana] } }
