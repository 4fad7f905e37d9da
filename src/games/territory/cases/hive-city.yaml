title: The hive city is a spaceport with one of each piece, and takes no other
clauses: [P5, P19, P20]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana, terrain: spaceport }
    - { id: t2, at: [5, 0], owner: bo, terrain: hive-city }
    - { id: t3, at: [6, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000, dice: [1, 4, 5] }
  - { expect: { battles: [{ sheet: { ana: { points: 1050 }, bo: { points: 1150, power: 3, bastionDice: 3, specialRules: 2 } } }] } }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: ana }
  - { by: organiser, do: end-round }
  # t2: touching 3, spaceport 2, the Orks' shield 3. t3: distant 7, adjacent shield 1.
  - { as: ana, expect: { prompts: { conquer: { choices: [{ tile: t2, needs: 8 }, { tile: t3, needs: 8 }, {}, {}] } } } }
  - { by: ana, do: conquer, battle: b1, tile: t2, dice: [4, 4] }
  - { by: ana, do: build, battle: b2, tile: t2, piece: manufactorum, refused: true }
  - { expect: { players: [{ pieces: { power-station: 1, command-bastion: 1, shield-generator: 1, manufactorum: 1 } }, { tiles: 1 }] } }
