title: A rewind voids play, even a victory, and leaves minutes and a new name
clauses: [P17, P23]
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
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: end-round }
  - { by: ana, do: conquer, battle: b1, tile: t2, dice: [6, 6] }
  - { by: organiser, do: set-dice, real: true }
  - { by: organiser, do: replace-player, player: bo, name: Bea }
  - { by: organiser, do: join, name: Di, army: tau }
  - { by: organiser, do: end-campaign }
  - { expect: { version: 9, winners: [ana] } }
  - { by: ana, do: rewind, to: 2, reason: I would rather, refused: true }
  - { by: organiser, for: ana, do: rewind, to: 2, reason: For Ana, refused: true }
  - { by: organiser, do: rewind, to: 2, refused: true }
  - { by: organiser, do: rewind, to: 6, reason: A minute, refused: true }
  - { by: organiser, do: rewind, to: 9, reason: The present, refused: true }
  - { by: organiser, do: rewind, to: 10, reason: The future, refused: true }
  - { by: organiser, do: rewind, to: 2, reason: It was never played }
  - expect:
      round: 1
      winners: []
      battles: [{ status: agreed, result: null }]
      players: [{ tiles: 1, won: 0 }, { name: Bea, tiles: 2 }, {}]
      club: { realDice: true }
  - { by: ana, do: undo, refused: true }
  - { by: organiser, do: undo }
  - { expect: { winners: [ana], players: [{ tiles: 2 }, { name: Bea }, {}, { name: Di }] } }
  - { by: organiser, do: rewind, to: 3, reason: Only the conquest was wrong }
  - { by: bo, do: arrange, players: [bo, cy], points: 1000 }
  - { by: organiser, do: undo, refused: true }
  - { by: organiser, do: rewind, to: 5, reason: A voided entry, refused: true }
  - { by: organiser, do: rewind, to: 1, reason: From the start }
  - { expect: { battles: [], attempts: [] } }
