title: A corrected result gives back the tile, and owes the true winner the attempt
clauses: [P15, P17]
rules: planetary-empires
players:
  - { id: ana, army: space-marines }
  - { id: bo, army: orks }
  - { id: cy, army: eldar }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
    - { id: t3, at: [2, 0], owner: bo }
    - { id: t4, at: [3, 0], owner: cy }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: correct-result, battle: b1, winner: bo, reason: Too soon, refused: true }
  - { by: organiser, do: report, battle: b1, winner: bo }
  - { by: ana, do: correct-result, battle: b1, winner: ana, reason: I won, refused: true }
  - { by: organiser, do: correct-result, battle: b1, winner: ana, refused: true }
  - { by: organiser, do: correct-result, battle: b1, winner: bo, reason: No change, refused: true }
  - { by: organiser, do: correct-result, battle: b1, winner: cy, reason: Not there, refused: true }
  - { by: organiser, do: correct-result, battle: b1, winner: draw, moral: true, reason: Neither, refused: true }
  - { by: organiser, do: correct-result, battle: b1, winner: draw, reason: Level }
  - { expect: { attempts: [], players: [{ drawn: 1, lost: 0 }, { drawn: 1, won: 0 }, { drawn: 0 }] } }
  - { by: organiser, do: correct-result, battle: b1, winner: ana, moral: true, reason: On points }
  - expect:
      battles: [{ result: { winner: ana, moral: true } }]
      attempts: [{ player: ana, loser: bo, moral: true }]
      players: [{ won: 1, drawn: 0 }, { lost: 1, drawn: 0 }, {}]
  - { by: organiser, do: end-round }
  - { by: ana, do: conquer, battle: b1, tile: t2, dice: [6, 6] }
  - { by: organiser, do: correct-result, battle: b1, winner: bo, reason: Recounted }
  - expect:
      round: 2
      attempts: [{ battle: b1, player: bo, loser: ana }]
      players: [{ won: 0, lost: 1, tiles: 1 }, { won: 1, lost: 0, tiles: 2 }, {}]
  - { by: organiser, do: undo }
  - { by: organiser, do: correct-result, battle: b1, winner: bo, keepMap: true, reason: Only for the record }
  - expect:
      attempts: []
      players: [{ won: 0, lost: 1, tiles: 2 }, { won: 1, lost: 0, tiles: 1 }, {}]
  - { by: organiser, do: correct-result, battle: b1, winner: ana, reason: Right the first time }
  - { expect: { attempts: [], players: [{ tiles: 2 }, { tiles: 1 }, {}] } }
