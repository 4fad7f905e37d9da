format: 1
name: Overlord
summary: Two sides roll off to attack linked sectors. The invaders must hold all seven cities, or most after eight weeks.
credit: After the campaign at github.com/Retroboom/hailoffire.

numbers:
  weeks: { about: The last week, default: 8, least: 1, most: 52 }
  coinsPerReRoll: { about: Hobby coins for each re-roll, default: 4, least: 1, most: 100, clause: O4 }

board:
  shape: provinces
  word: sector
  places:
    - { name: Beach One, at: [0, 0], ground: beach, side: invaders, links: [Saint Aubin] }
    - { name: Beach Two, at: [2, 0], ground: beach, side: invaders, links: [Saint Aubin, The Marshes] }
    - { name: Beach Three, at: [4, 0], ground: beach, side: invaders, links: [The Marshes, Port Clair] }
    - { name: Beach Four, at: [6, 0], ground: beach, side: invaders, links: [Port Clair, The Heights] }
    - { name: Beach Five, at: [8, 0], ground: beach, side: invaders, links: [The Heights] }
    - {
        name: Saint Aubin,
        at: [1, 2],
        ground: city,
        side: defenders,
        links: [The Marshes, West Bocage, Montreux],
      }
    - {
        name: The Marshes,
        at: [3, 2],
        ground: marsh,
        side: defenders,
        links: [Port Clair, Montreux, East Bocage],
      }
    - {
        name: Port Clair,
        at: [5, 2],
        ground: city,
        side: defenders,
        links: [The Heights, East Bocage, Villiers],
      }
    - { name: The Heights, at: [7, 2], ground: fields, side: defenders, links: [Villiers, The Canal] }
    - { name: West Bocage, at: [0, 4], ground: bocage, side: defenders, links: [Montreux, Granville] }
    - {
        name: Montreux,
        at: [2, 4],
        ground: city,
        side: defenders,
        links: [East Bocage, Granville, The Forest],
      }
    - {
        name: East Bocage,
        at: [4, 4],
        ground: bocage,
        side: defenders,
        links: [Villiers, The Forest, Argent],
      }
    - { name: Villiers, at: [6, 4], ground: city, side: defenders, links: [The Canal, Argent, Lisle] }
    - { name: The Canal, at: [8, 4], ground: marsh, side: defenders, links: [Lisle] }
    - { name: Granville, at: [1, 6], ground: city, side: defenders, links: [The Forest, West Railhead] }
    - { name: The Forest, at: [3, 6], ground: bocage, side: defenders, links: [Argent, West Railhead] }
    - { name: Argent, at: [5, 6], ground: city, side: defenders, links: [Lisle, East Railhead] }
    - { name: Lisle, at: [7, 6], ground: city, side: defenders, links: [East Railhead] }
    - { name: West Railhead, at: [2, 8], ground: source, side: defenders }
    - { name: East Railhead, at: [6, 8], ground: source, side: defenders }

grounds:
  fields: {}
  bocage: { art: forest }
  marsh: { art: marsh }
  city: { art: ruins }
  source: { name: source of supply, art: spaceport }
  beach: { art: desert, falls: false, countsAs: [source] }

sides:
  invaders: { colour: blue }
  defenders: { colour: red }

setUp: { claims: 0 }

round: { word: week }

battles:
  place: attacked
  target: touching(me) > 0
  from: true
  initiative:
    add: team(me) = side('invaders')
    winsTies: team(me) = side('invaders')

tallies:
  coins: { name: Hobby coins, clause: O4 }
  weekEnds: { name: Week ends with every city, on: side, clause: O5 }

rules:
  advance:
    when: win
    do:
      - { if: attacking, give: me, reason: for a winning attack }
      - { if: defending, at: origin, give: me, reason: for throwing an attack back }
    clause: O2
  support:
    when: sheet
    if: attacking
    do:
      - line: '{signed(amount)} for further sectors that touch the target'
        amount: min(2, touching(me) - 1)
        as: { amount: support }
    clause: O3
  naval-guns:
    when: sheet
    if: is('beach') and team(me) = side('invaders')
    do:
      - { line: '{signed(amount)} on a beach', amount: 2, as: { amount: beach } }
    clause: O3
  cut-off:
    when: sheet
    do:
      - if: defending and (not connected(me, 'source') or route(me, 'source') > distance(me, 'source'))
        line: '{signed(amount)}, as {place} is out of supply'
        amount: -1
        as: { amount: supply }
      - if: attacking and (not connected(me, 'source') or route(me, 'source') > distance(me, 'source'))
        at: origin
        line: '{signed(amount)}, as {place} is out of supply'
        amount: -1
        as: { amount: supply }
    clause: O3
  re-rolls:
    when: sheet
    do:
      - line: "{count(amount, 're-roll')} for hobby coins"
        amount: coins(me) / coinsPerReRoll
        as: { amount: reRolls }
    clause: O4
  holding:
    when: round-end
    if: me = side('invaders') and held(me, 'city') = total(is('city'))
    do: [{ tally: weekEnds, add: 1, reason: for holding every city }]
    clause: O5
  relief:
    when: capture
    if: is('city')
    do: [{ tally: weekEnds, for: previous, set: 0, reason: 'for losing {place}' }]
    clause: O5

ending:
  score: held(me, 'city')
  unit: city
  if: weekEnds(me) >= 2
  lastRound: weeks

clauses:
  O1:
    title: The initiative
    text: >-
      Two players roll off, the invader adding 1 and winning ties. The higher names a sector of their own, and an enemy
      one next to it.
    ruling: The source has no rounds, so a week only marks time. The sectors' names and links are ours.
    covers: [battles]
  O2:
    title: Winning a sector
    text: The winner takes the loser’s sector, so a failed attack loses its own. A beach never falls.
    ruling: In a draw nothing changes hands.
  O3:
    title: Bonuses at the table
    text: >-
      The attacker has +1 for each further sector of theirs that touches the target, up to +2. The invader has +2 on a
      beach. A player whose sector has no wholly friendly shortest route to a source has −1.
    ruling: A side’s sources are the beaches and the railheads that it holds. The +2 is for defending a beach.
  O4:
    title: Hobby coins
    text: The organiser gives hobby coins by hand. Every {coinsPerReRoll} give a re-roll in each battle.
  O5:
    title: Victory
    text: The invaders win by holding every city for seven days. Otherwise the side with most cities after week {weeks} wins.
    ruling: Seven days are from the end of one week to the end of the next, with no city lost between.
    covers: [victory]
