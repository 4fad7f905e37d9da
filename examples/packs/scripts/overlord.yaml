title: The roll-off, support, a failed attack, beaches, supply, coins, and seven days with every city
pack: ../overlord.yaml
players: [{ id: ana, army: Orks, side: invaders }, { id: bo, army: Necrons, side: defenders }]
steps:
  - { by: organiser, do: start-draft }
  - { by: organiser, do: change-tally, tally: coins, who: ana, add: 9, reason: Three painted units }
  - { by: ana, do: arrange, players: [ana, bo], points: 1000, tile: saint-aubin, refused: true }
  # 3 and 1 ties with 4, and the invader wins ties.
  - { by: bo, do: roll-off, rival: ana, dice: [4, 3] }
  - { by: bo, do: roll-off, rival: ana, refused: true }
  - { by: bo, do: arrange, players: [bo, ana], points: 1000, tile: beach-one, refused: true }
  - {
      by: ana,
      do: arrange,
      players: [ana, bo],
      points: 1000,
      tile: saint-aubin,
      from: beach-five,
      refused: true,
    }
  - { by: ana, do: arrange, players: [ana, bo], points: 1000, tile: saint-aubin, from: beach-two }
  - expect: { battles: [{ origin: beach-two, sheet: { ana: { support: 1, reRolls: 2 } } }] }
  - { by: organiser, do: report, battle: b1, winner: bo, expect: { sides: [{ tiles: 5 }, { tiles: 15 }] } }
  - { by: ana, do: roll-off, rival: bo, dice: [3, 5] }
  - { by: bo, do: arrange, players: [bo, ana], points: 1000, tile: beach-one }
  - expect: { battles: [{}, { origin: saint-aubin, sheet: { ana: { beach: 2 } } }] }
  - { by: organiser, do: report, battle: b2, winner: ana, expect: { sides: [{ score: 1 }, { score: 6 }] } }
  - { by: organiser, do: give-tile, tile: argent, to: invaders, reason: An airborne landing }
  - { by: organiser, do: arrange, players: [ana, bo], points: 1000, tile: lisle }
  - expect: { battles: [{}, {}, { origin: argent, sheet: { ana: { supply: -1 } } }] }
  - { by: organiser, do: report, battle: b3, winner: bo, expect: { sides: [{ score: 1 }, { score: 6 }] } }
  - { by: organiser, do: correct-result, battle: b3, winner: invaders, reason: Misreported }
  - expect: { sides: [{ score: 3 }, { score: 4 }] }
  - { by: organiser, do: give-tile, tile: port-clair, to: invaders, reason: A sample }
  - { by: organiser, do: give-tile, tile: montreux, to: invaders, reason: A sample }
  - { by: organiser, do: give-tile, tile: villiers, to: invaders, reason: A sample }
  - { by: organiser, do: give-tile, tile: granville, to: invaders, reason: A sample }
  - { by: organiser, do: end-round, expect: { round: 2, winners: [] } }
  - { by: organiser, do: end-round, expect: { winners: [invaders] } }
