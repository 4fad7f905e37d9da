title: Each earlier attempt of the round is −1, failed ones too, and no roll is automatic
clauses: [P19]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo, terrain: defence-lines }
    - { id: t3, at: [5, 0], owner: bo, terrain: mountain, piece: shield-generator }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: ana }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b3, winner: ana }
  - { by: organiser, do: end-round }
  - { by: ana, do: conquer, battle: b2, tile: t2, dice: [1, 2] }
  - { by: ana, do: conquer, battle: b2, tile: t2, refused: true }   # one attempt for each win
  - { by: ana, do: conquer, battle: b1, tile: t3, dice: [6, 6] }    # needs 7 + 2 + 3 + 1
  - { as: ana, expect: { prompts: { conquer: { choices: [{ tile: t2, needs: 6 }, { tile: t3, needs: 14, chance: 0 }] } } } }
  - { by: ana, do: pass }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b4, winner: ana }
  - { by: organiser, do: end-round }
  - { as: ana, expect: { prompts: { conquer: { choices: [{ tile: t2, needs: 4 }, { tile: t3, needs: 12 }] } } } }
