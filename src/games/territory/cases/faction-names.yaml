title: Present-day faction names use their row of the chart, and unknown ones the last
clauses: [P16]
rules: planetary-empires
players:
  - { id: ana, army: Astra Militarum }
  - { id: bo, army: Aeldari }
  - { id: cy, army: Drukhari }
  - { id: di, army: T'au Empire }
  - { id: ed, army: Leagues of Votann }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana, piece: power-station }
    - { id: t2, at: [1, 0], owner: bo, piece: power-station }
    - { id: t3, at: [2, 0], owner: cy, piece: power-station }
    - { id: t4, at: [3, 0], owner: di, piece: power-station }
    - { id: t5, at: [4, 0], owner: ed, piece: power-station }
steps:
  - { expect: { players: [{ chartRow: Imperial Guard }, { chartRow: Eldar }, { chartRow: Dark Eldar }, { chartRow: Tau }, { chartRow: Other }] } }
  - { by: organiser, do: arrange, players: [ana, di], points: 1000 }
  - { by: organiser, do: arrange, players: [bo, cy], points: 1000 }
  - { by: organiser, do: arrange, players: [bo, ed], points: 1000 }
  - expect:
      battles:
        - { sheet: { ana: { power: 0 }, di: { power: 1 } } }   # 6 against 8
        - { sheet: { bo: { power: 0 }, cy: { power: 1 } } }    # 10 against 11
        - { sheet: { bo: { power: 1 }, ed: { power: 0 } } }    # 10 against 9
