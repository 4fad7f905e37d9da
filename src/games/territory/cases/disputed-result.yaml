title: A withdrawn or disputed result counts for nothing, and the organiser settles it
clauses: [P15, P17]
rules: planetary-empires
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: ana, do: report, battle: b1, winner: draw }
  - { by: ana, do: withdraw, battle: b1 }
  - { by: bo, do: confirm, battle: b1, refused: true }
  - { by: ana, do: report, battle: b1, winner: ana }
  - { by: bo, do: dispute, battle: b1, reason: Level on objectives }
  - { expect: { attempts: [], position: { fought: [] }, battles: [{ result: null, proposal: { dispute: { by: bo } } }] } }
  - { by: organiser, do: report, battle: b1, winner: bo, moral: true }
  - { by: ana, do: report, battle: b1, winner: ana, refused: true }
  - { expect: { attempts: [{ player: bo }], battles: [{ result: { winner: bo, moral: true }, proposal: null }] } }
