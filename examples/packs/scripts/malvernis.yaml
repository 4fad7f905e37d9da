title: Shares of a planet, the size of a game, the score, and the week’s conditions
pack: ../malvernis.yaml
players: [{ id: ana, army: Orks }, { id: bo, army: Necrons }]
steps:
  - { by: organiser, do: start-draft, dice: [1, 3, 6] }
  - { by: ana, do: arrange, players: [ana, bo], tile: malvernis-tertius }
  - { by: bo, do: confirm, battle: b1 }
  - expect:
      battles:
        [
          {
            points: 500,
            conditions: [{ text: Supply drop. Each player starts with one more command point. }],
          },
        ]
  - { by: organiser, do: report, battle: b1, winner: ana, scores: { bo: { report: 1, painting: 2 } } }
  - expect:
      players: [{ score: 3 }, { score: 3 }]
      places: { malvernis-tertius: { shares: { share: { ana: 10 } } } }
      position: { tiles: [{ owner: null }, { owner: null }, { owner: ana }] }
  - { by: organiser, do: arrange, players: [ana, bo], tile: malvernis-tertius }
  - { by: organiser, do: report, battle: b2, winner: ana }
  # Three for the win, and one for reaching 20.
  - expect: { players: [{ score: 7 }, {}] }
  - { by: organiser, do: arrange, players: [ana, bo], tile: malvernis-tertius, points: 500, refused: true }
  - { by: organiser, do: arrange, players: [ana, bo], tile: malvernis-tertius, points: 1000 }
  - { by: organiser, do: report, battle: b3, winner: draw }
  - {
      by: organiser,
      do: change-tally,
      tally: share,
      who: ana,
      tile: malvernis-tertius,
      add: 10,
      reason: A test,
    }
  - { by: organiser, do: arrange, players: [ana, bo], tile: malvernis-tertius, points: 1500 }
  - { by: organiser, do: call-off, battle: b4 }
  - {
      by: organiser,
      do: change-tally,
      tally: share,
      who: ana,
      tile: malvernis-tertius,
      add: 70,
      reason: A test,
    }
  - { by: organiser, do: arrange, players: [bo, ana], tile: malvernis-tertius, points: 2000 }
  - { by: organiser, do: report, battle: b5, winner: bo }
  # Nothing is unowned, so the ten come from the loser, who also had more land.
  - expect:
      players: [{ score: 8 }, { score: 8 }]
      places: { malvernis-tertius: { shares: { share: { ana: 90, bo: 10 } } } }
  - { by: organiser, do: correct-result, battle: b5, winner: draw, reason: It was a draw }
  - expect:
      players: [{ score: 9 }, { score: 5 }]
      places: { malvernis-tertius: { shares: { share: { ana: 100, bo: null } } } }
