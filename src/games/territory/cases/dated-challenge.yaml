title: A challenge carries a date, and the opponent with the fewest games is suggested first
clauses: [P7]
rules: planetary-empires
players: [{ id: ana, army: eldar }, { id: bo, army: orks }, { id: cy, army: tau }, { id: di, army: necrons }]
position:
  tiles: [{ id: t1, at: [0, 0], owner: ana }]
steps:
  - { by: bo, do: arrange, players: [bo, cy], points: 1000, date: '2027-03-09T19:00:00Z' }
  - { as: ana, expect: { dates: { b1: '2027-03-09T19:00:00Z' }, prompts: { arrange: { suggested: [di, bo, cy] } } } }
  - { as: bo, expect: { prompts: { arrange: { suggested: [ana, di] } } } }
  - { by: ana, do: set-date, battle: b1, date: null, refused: true }
  - { by: cy, do: set-date, battle: b1, date: '2027-03-16T19:00:00+01:00' }
  - { by: cy, do: confirm, battle: b1 }
  - { expect: { dates: { b1: '2027-03-16T19:00:00+01:00' } } }
  - { by: organiser, do: report, battle: b1, winner: draw }
  - { expect: { dates: { b1: null } } }
