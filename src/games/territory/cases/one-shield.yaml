title: One shield applies, the tile's own first, and only its holder's
clauses: [P20]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: necrons }
  - { id: cy, army: tau }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: bo, piece: shield-generator }
    - { id: t2, at: [1, 0], owner: bo, piece: shield-generator }
    - { id: t3, at: [0, 1], owner: bo }                # next to both
    - { id: t4, at: [5, 0], owner: bo }                # next to Cy's
    - { id: t5, at: [6, 0], owner: cy, piece: shield-generator }
    - { id: t6, at: [0, 1], owner: bo, map: moon }
    - { id: t7, at: [9, 0], owner: ana }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: end-round }
  - as: ana
    expect:
      prompts:
        conquer:
          choices: [{ tile: t1, needs: 12 }, { tile: t2, needs: 12 }, { tile: t3, needs: 9 }, { tile: t4, needs: 7 }, { tile: t6, needs: 7 }]
