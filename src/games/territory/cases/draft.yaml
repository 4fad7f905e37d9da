title: A later claim must touch the player's own tiles, unless no free tile does
clauses: [P6]
rules: planetary-empires
options: { minTilesPerPlayer: 3 }
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
steps:
  - { by: organiser, do: draw-map, tiles: [{ at: [0, 0] }, { at: [1, 0] }, { at: [2, 0] }, { at: [3, 0] }, { at: [4, 0] }, { at: [5, 0] }] }
  - { by: organiser, do: start-draft }
  - { by: bo, do: claim, tile: t1, refused: true }    # out of turn
  - { by: ana, do: claim, tile: t1 }
  - { by: bo, do: claim, tile: t1, refused: true }    # taken
  - { by: bo, do: claim, tile: t2 }
  - { as: ana, expect: { prompts: { claim: { choices: [{ tile: t3 }, { tile: t4 }, { tile: t5 }, { tile: t6 }] } } } }   # hemmed in
  - { by: ana, do: claim, tile: t6 }
  - { by: bo, do: claim, tile: t4, refused: true }    # t3 touches Bo's and is free
  - { by: bo, do: claim, tile: t3 }
  - { by: ana, do: claim, tile: t4, refused: true }
  - { by: ana, do: claim, tile: t5 }
  - { by: bo, do: claim, tile: t4 }
  - { expect: { phase: battles, round: 1, position: { tiles: [{ owner: ana }, { owner: bo }, { owner: bo }, { owner: bo }, { owner: ana }, { owner: ana }] } } }
