format: 1
name: Conquest points
summary: Every game earns points, and at the end of each three-week round they buy neighbouring tiles.
credit: After a campaign diary at gw-fanworld.net.

numbers:
  mostPoints: { about: Most conquest points in a round, default: 8, least: 1, most: 50 }
  pointsPerTile: { about: Points per tile behind, default: 50, most: 1000 }
  rounds: { about: The last round, default: 6, least: 1, most: 50, clause: X1 }

board:
  spaced: { ground: spaceport, every: 10 }

figures:
  cost: Conquest points to buy it, unheld

grounds:
  plain: { share: 3, figures: { cost: 2 } }
  forest: { art: forest, figures: { cost: 2 } }
  spaceport: { art: spaceport, figures: { cost: 4 } }
  mission: { name: mission site, art: ruins, share: 0, count: 3, figures: { cost: 6 } }

setUp: { claims: 1 }

round:
  weeks: 3
  order: [conquest(me)]

tallies:
  conquest: { name: Conquest points, most: mostPoints, resets: true }

rules:
  win:
    when: win
    do: [{ tally: conquest, add: 3, reason: for a win }]
  draw:
    when: draw
    do: [{ tally: conquest, add: 2, reason: for a draw }]
  loss:
    when: loss
    do: [{ tally: conquest, add: 1, reason: for a loss }]
  smaller-empire:
    when: sheet
    if: held(me) < held(rival)
    do:
      - points: pointsPerTile * (held(rival) - held(me))
        reason: for being {count(held(rival) - held(me), 'tile')} behind

actions:
  buy:
    name: Buy an empty tile
    kind: take
    when: end-of-round
    on: unowned
    if: touching(me) > 0 or held(me) = 0
    price: { conquest: cost }
  seize:
    name: Buy a held tile
    kind: take
    when: end-of-round
    on: rival
    if: (touching(me) > 0 or held(me) = 0) and winsThisRound(me, holder) > 0
    price: { conquest: cost + 1 }

ending:
  lastRound: rounds

clauses:
  X1:
    title: Points that the source leaves open
    ruling: >-
      Each player starts with one tile, and the map has three mission sites. The win over a tile’s holder must be of the
      same round. A player with no land may buy anywhere. Most tiles wins after round {rounds}.
