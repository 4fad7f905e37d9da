title: A list is checked against its own player’s points on the sheet, bonuses included
clauses: [P8, P14]
rules: planetary-empires
players: [{ id: ana, army: eldar }, { id: bo, army: orks }, { id: cy, army: tau }]
position:
  tiles: [{ id: t1, at: [0, 0], owner: ana }, { id: t2, at: [1, 0], owner: bo }, { id: t3, at: [2, 0], owner: bo }]
steps:
  - { by: ana, do: arrange, players: [ana, bo], points: 1000 }
  - { by: ana, do: attach-list, battle: b1, list: &list { entries: [{ name: Foot, points: 635 }, { name: Tanks, points: 400 }] }, refused: true }
  - { by: bo, do: confirm, battle: b1 }
  - { by: cy, do: attach-list, battle: b1, list: *list, refused: true }
  - { by: ana, do: attach-list, battle: b1, list: null, refused: true }
  - { by: ana, do: attach-fleet-list, list: *list, refused: true }
  - { by: ana, do: attach-list, battle: b1, list: *list }
  - { by: organiser, for: bo, do: attach-list, battle: b1, list: *list }
  - expect:
      battles: [{ sheet: { ana: { points: 1050 }, bo: { points: 1000 } } }]
      club: { armyLists: { battles: { b1: { ana: { points: 1035, over: 0 }, bo: { points: 1035, over: 35 } } } } }
  - { by: bo, do: attach-list, battle: b1, list: { entries: [{ name: Foot, points: 1000 }] } }
  - { by: ana, do: attach-list, battle: b1, list: null }
  - { expect: { club: { armyLists: { battles: { b1: { ana: null, bo: { points: 1000, over: 0 } } } } } } }
  - { by: organiser, do: report, battle: b1, winner: draw }
  - { by: bo, do: attach-list, battle: b1, list: *list, refused: true }
