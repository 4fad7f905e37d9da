title: A change of rules in mid-campaign keeps the options, and is refused where the map would not fit
pack: planet-league
options: { controlForWin: 30 }
players: [{ id: ana, army: Orks }, { id: bo, army: Necrons }]
steps:
  - { by: organiser, do: generate-map, refused: true }
  - { by: organiser, do: start-draft }
  - { by: organiser, do: set-pack, pack: land-grab, reason: A whim, refused: true }
  - { by: organiser, do: set-pack, pack: planet-league, reason: A whim, refused: true }
  - by: organiser
    do: set-pack
    reason: The club voted
    pack:
      extends: planet-league
      rules: { stubborn: { when: loss, do: [{ tally: league, add: 5 }] } }
    expect:
      latest:
        lines:
          - text: 'The organiser changes the rules: “The club voted”'
          - text: 'New: Stubborn. When a battle is lost, the loser gains 5 League points.'
  - { by: organiser, do: arrange, players: [ana, bo], tile: sarn, points: 1000 }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - expect: { places: { sarn: { shares: { control: { ana: 30 } } } }, players: [{ score: 2 }, { score: 6 }] }
