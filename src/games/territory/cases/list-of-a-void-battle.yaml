title: A new battle does not inherit the list of one that was rewound
clauses: [P7]
rules: planetary-empires
players: [{ id: ana, army: eldar }, { id: bo, army: orks }, { id: cy, army: tau }]
position:
  tiles: [{ id: t1, at: [0, 0], owner: ana }]
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: ana, do: attach-list, battle: b1, list: { entries: [{ name: Foot, points: 900 }] } }
  - { by: organiser, do: rewind, to: 1, reason: A slip }
  - { by: organiser, do: undo }
  - { expect: { club: { armyLists: { battles: { b1: { ana: { points: 900 } } } } } } }
  - { by: organiser, do: rewind, to: 1, reason: The wrong pair }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { expect: { openBattles: [b1], club: { armyLists: { battles: { b1: null } } } } }
