title: The organiser changes a tally, gives a place, announces, and names the winner
pack:
  name: By hand
  tallies: { coins: { most: 4 } }
players: [{ id: ana, army: Orks }, { id: bo, army: Necrons }]
position:
  tiles:
    - { id: a1, at: [0, 0], owner: ana, name: West }
    - { id: b1, at: [1, 0], owner: bo }
steps:
  - { by: ana, do: change-tally, tally: coins, who: ana, add: 3, reason: Painted, refused: true }
  - { by: organiser, do: change-tally, tally: coins, add: 3, reason: Painted, refused: true }
  - { by: organiser, do: change-tally, tally: coins, who: ana, add: 5, reason: Painted, refused: true }
  - by: organiser
    do: change-tally
    tally: coins
    who: ana
    add: 3
    reason: Painted
    expect:
      latest: { lines: [{ text: 'By the organiser’s hand, ana gains 3 Coins (now 3): “Painted”' }] }
  - { by: organiser, do: give-tile, tile: a1, to: null, reason: Abandoned, refused: true }
  - { by: organiser, do: give-tile, tile: a1, to: bo, reason: A pact }
  - { by: organiser, do: undo, expect: { players: [{ tiles: 1, tallies: { coins: 3 } }, { tiles: 1 }] } }
  - { by: organiser, do: announce, text: The final is on Saturday }
  - { as: bo, expect: { awaited: { notes: [{ text: The final is on Saturday }] } } }
  - { by: organiser, do: name-winner, winners: [di], reason: The final, refused: true }
  - { by: organiser, do: name-winner, winners: [bo], reason: The final, expect: { winners: [bo] } }
