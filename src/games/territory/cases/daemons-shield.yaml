title: A Daemon shield is rolled for each attempt, before the 2D6
clauses: [P16, P19, P20]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: daemons }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo, piece: shield-generator }
    - { id: t3, at: [2, 0], owner: bo }
    - { id: t4, at: [3, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: end-round }
  - as: ana
    expect:
      prompts:
        conquer:
          choices:
            - { tile: t2, needs: null, chance: 0.625 }            # 4+ to 9+: (33 + 30 + 26 + 21 + 15 + 10) / 216
            - { tile: t3, needs: null, chance: 0.287037037037 }   # 8+ to 10+: (15 + 10 + 6) / 108
            - { tile: t4, needs: 7, chance: 0.583333333333 }
  - { by: ana, do: conquer, battle: b1, tile: t2, dice: [6, 4, 4] }   # 8 − 6 fails
  - { expect: { players: [{ tiles: 1 }, { tiles: 3 }] } }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: ana }
  - { by: organiser, do: end-round }
  - { by: ana, do: conquer, battle: b2, tile: t3, dice: [2, 4, 5] }   # 9 − 2 succeeds
  - { expect: { position: { tiles: [{ owner: ana }, { owner: bo }, { owner: ana }, { owner: bo }] } } }
