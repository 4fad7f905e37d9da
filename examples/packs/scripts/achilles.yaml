title: Attacks on a neighbour, the modifiers, a defence that lasts two rounds, and spaceports that count double
pack: ../achilles.yaml
players: [{ id: ana, army: Orks }, { id: bo, army: Necrons }]
position:
  round: 8
  tiles:
    - { id: a1, at: [0, 0], owner: ana }
    - { id: a2, at: [0, 1], owner: ana }
    - { id: a3, at: [-1, 1], owner: ana }
    - { id: b1, at: [1, 0], owner: bo }
    - { id: b2, at: [2, 0], owner: bo, terrain: spaceport }
    - { id: b3, at: [3, 0], owner: bo, terrain: spaceport }
steps:
  - { by: ana, do: arrange, players: [ana, bo], points: 1000, tile: b2, refused: true }
  - { by: ana, do: arrange, players: [ana, bo], points: 1000, refused: true }
  - as: ana
    expect: { prompts: { arrange: { places: [{ tile: b1, odds: { needs: 6 } }] } } }
  - { by: bo, do: arrange, players: [bo, ana], points: 1000, tile: a1 }
  - expect: { battles: [{ status: agreed, attack: true }] }
  - { by: organiser, do: report, battle: b1, winner: ana, expect: { attempts: [] } }
  - { by: organiser, do: end-round }
  - { by: ana, do: arrange, players: [ana, bo], points: 1000, tile: b1 }
  - { by: organiser, do: report, battle: b2, winner: ana }
  - { by: organiser, do: end-round }
  - as: ana
    expect:
      prompts:
        conquer: { choices: [{ tile: b1, needs: 5, modifiers: [{ value: 2 }, { value: -1 }, { value: 1 }] }] }
  - { by: ana, do: conquer, tile: b1, dice: [2, 2] }
  - as: ana
    expect: { round: 10, prompts: { arrange: { places: [{ tile: b1, odds: { needs: 6 } }] } } }
  - { by: organiser, do: end-round }
  - expect: { winners: [bo], players: [{ tiles: 3, score: 3 }, { tiles: 3, score: 5 }] }
