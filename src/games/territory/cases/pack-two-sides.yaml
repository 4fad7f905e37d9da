title: Sides claim evenly, a winning attack takes its tile, and a correction gives it back
pack: two-sides
players:
  - { id: ana, army: Orks }
  - { id: bo, army: Necrons }
  - { id: cy, army: Tyranids }
steps:
  - expect: { players: [{ side: loyalists }, { side: rebels }, { side: loyalists }] }
  - { by: bo, do: change-side, player: ana, side: rebels, refused: true }
  - { by: organiser, do: generate-map, size: 12, seed: 1 }
  - { by: organiser, do: start-draft }
  - { by: organiser, do: deal-tiles, expect: { sides: [{ tiles: 6 }, { tiles: 6 }] } }
  - by: organiser
    do: edit-map
    reason: A short front
    position:
      tiles:
        - { id: l1, at: [0, 0], owner: loyalists }
        - { id: l2, at: [0, 1], owner: loyalists }
        - { id: r1, at: [1, 0], owner: rebels, terrain: stronghold }
        - { id: r2, at: [2, 0], owner: rebels }
  - { by: ana, do: arrange, players: [ana, cy], tile: r1, points: 1000, refused: true }
  - { by: bo, do: arrange, players: [ana, bo], tile: r1, points: 1000, refused: true }
  - { by: ana, do: arrange, sides: [[ana, cy], [bo]], tile: r1, points: 1000 }
  - expect: { battles: [{ sheet: { ana: { points: 1025 }, cy: { points: 1025 }, bo: { points: 2100 } } }] }
  - { by: cy, do: arrange, players: [cy, bo], tile: r1, points: 1000, refused: true }
  - { by: cy, do: report, battle: b1, winner: cy }
  - { by: bo, do: confirm, battle: b1 }
  - expect: { ranking: [loyalists, rebels], sides: [{ score: 5, won: 1 }, { score: 1, lost: 1 }] }
  - { by: organiser, do: correct-result, battle: b1, winner: rebels, reason: The wrong side was ticked }
  - expect: { sides: [{ score: 2, won: 0 }, { score: 4, won: 1 }] }
  - { by: bo, do: arrange, players: [bo, cy], tile: l1, points: 500 }
  - { by: organiser, do: end-round, expect: { round: 2, battles: [{}, { status: unplayed }] } }
