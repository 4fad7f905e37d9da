title: Newcomers claim a new map with a spaceport, where anybody may take tiles
clauses: [P6, P25]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana, terrain: spaceport }
    - { id: t2, at: [1, 0], owner: bo }
steps:
  - { by: organiser, do: open-map, name: Luna, refused: true }   # nobody is waiting
  - { by: organiser, do: join, id: cy, name: Cy, army: tau }
  - { by: organiser, do: join, id: di, name: Di, army: necrons }
  - { by: organiser, do: open-map, name: Luna, tiles: [{ at: [0, 0] }, { at: [1, 0] }], refused: true }
  - { by: organiser, do: open-map, name: Luna, tiles: [{ at: [0, 0], terrain: spaceport }, { at: [1, 0] }, { at: [2, 0], piece: manufactorum }] }
  - { by: ana, do: claim, tile: t3, refused: true }
  - { by: cy, do: claim, tile: t3 }
  - { by: di, do: claim, tile: t5 }
  - { by: cy, do: claim, tile: t4 }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: end-round }
  - { as: ana, expect: { round: 1, prompts: { conquer: { choices: [{ tile: t3, needs: 5 }, { tile: t4, needs: 7 }] } } } }
  - { by: ana, do: conquer, battle: b1, tile: t4, dice: [3, 4] }
  - { by: organiser, do: join, id: ed, name: Ed, army: tyranids }
  - { by: organiser, do: open-map, name: Titan, seed: 1 }
  - { by: organiser, do: deal-tiles }
  - { expect: { players: [{ tiles: 2 }, { tiles: 1 }, { tiles: 1 }, { tiles: 1 }, { id: ed, tiles: 6 }] } }
