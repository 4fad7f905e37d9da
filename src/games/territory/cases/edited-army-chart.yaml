title: The organiser changes one army's value and adds an army
clauses: [P9, P20]
rules: planetary-empires
options: { armyChart: { orks: { bastion: 16 }, squats: { power: 3, bastion: 8, shieldOwn: 6 } } }
players:
  - { id: ana, army: orks }
  - { id: bo, army: squats }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana, piece: command-bastion }
    - { id: t2, at: [1, 0], owner: ana, piece: power-station }
    - { id: t3, at: [2, 0], owner: bo, piece: shield-generator }
    - { id: t4, at: [4, 0], owner: bo, piece: command-bastion }
    - { id: t5, at: [5, 0], owner: bo, piece: power-station }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000, dice: [1, 6] }
  - { expect: { battles: [{ sheet: { ana: { bastionDice: 2, power: 3 } } }] } }   # 16 against 8; the printed 9 against 3
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: end-round }
  - { as: ana, expect: { prompts: { conquer: { choices: [{ tile: t3, needs: 9 }, { tile: t4, needs: 7 }, { tile: t5, needs: 7 }] } } } }
