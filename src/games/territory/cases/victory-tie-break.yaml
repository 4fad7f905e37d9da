title: When the organiser ends it level on tiles, only wins against each other count
clauses: [P23]
rules: planetary-empires
options: { tilesToWin: null }
players:
  - { id: ana, army: eldar }
  - { id: bo, army: orks }
  - { id: cy, army: tau }
position:
  tiles:
    - { id: t1, at: [0, 0], owner: ana }
    - { id: t2, at: [1, 0], owner: bo }
steps:
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: arrange, players: [ana, cy], points: 1000 }
  - { by: organiser, do: report, battle: b2, winner: ana }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000 }
  - { by: organiser, do: report, battle: b3, winner: bo, moral: true }
  - { by: ana, do: end-campaign, refused: true }
  - { expect: { winners: [] } }
  - { by: organiser, do: end-campaign }
  - { expect: { winners: [bo] } }
