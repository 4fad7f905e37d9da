title: House numbers replace the printed ones
clauses: [P8, P10, P12, P19]
rules: planetary-empires
options: { pointsPerTile: 100, manufactorumPoints: 10, specialRuleOn: 6, touchingNeeds: 5, distantNeeds: 9, riverModifier: -3, moralModifier: -1 }
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana, piece: manufactorum }
    - { id: t2, at: [1, 0], owner: bo, terrain: river }
    - { id: t3, at: [2, 0], owner: bo, piece: command-bastion }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000, dice: [4, 5, 6] }
  - { expect: { battles: [{ sheet: { ana: { points: 1130 }, bo: { bastionDice: 3, specialRules: 1 } } }] } }
  - { by: organiser, do: report, battle: b1, winner: ana, moral: true }
  - { by: organiser, do: end-round }
  - { as: ana, expect: { prompts: { conquer: { choices: [{ tile: t2, needs: 9 }, { tile: t3, needs: 10 }] } } } }
