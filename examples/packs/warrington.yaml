format: 1
name: Warrington Warlords
summary: Six teams hold land together and fight two against two, while their commanders gain experience.
credit: After the Warrington Warlords’ campaign pack.

numbers:
  pointsEach: { about: Points for each player, default: 750, least: 100 }
  advancePrice: { about: Experience for an advance, default: 3, least: 1, most: 20 }
  rounds: { about: The last round, default: 8, least: 1, most: 50, clause: W1 }

board: { fewestEach: 3, mostEach: 4 }

grounds:
  plain: { share: 3 }
  ruins: { art: ruins }
  forest: { art: forest }

sides:
  red: { name: Red team, colour: red }
  blue: { name: Blue team, colour: blue }
  yellow: { name: Yellow team, colour: yellow }
  green: { name: Green team, colour: green }
  purple: { name: Purple team, colour: purple }
  orange: { name: Orange team, colour: orange }

battles:
  perSide: 2
  size: pointsEach
  scores:
    survived: { name: Commander survived }
    slew: { name: Slew a character }
    routed: { name: Routed a unit }
    unhurt: { name: Ended unhurt }

tallies:
  experience: {}
  advances: {}

rules:
  feats:
    when: result
    do:
      - { tally: experience, add: survived(me), reason: for surviving }
      - { tally: experience, add: slew(me), reason: for slaying a character }
      - { tally: experience, add: routed(me), reason: for routing a unit }
      - { tally: experience, add: unhurt(me), reason: for ending unhurt }
  conqueror:
    when: capture
    do:
      - { tally: experience, add: 1, reason: 'for taking {place}' }
  veteran:
    when: sheet
    do:
      - line: The commander has {count(amount, 'advance')}
        amount: advances(me)

actions:
  conquer:
    kind: take
    when: after-win
    roll:
      needs: 7
      reason: for a tile that does not touch your team’s
      cases:
        touching: { if: touching(me) > 0, needs: 3, reason: for a tile that touches your team’s }
  advance:
    name: Buy an advance
    price: { experience: advancePrice }
    do:
      - { tally: advances, add: 1 }

ending:
  lastRound: rounds

clauses:
  W1:
    title: Points that the source leaves open
    ruling: >-
      Tiles are taken by the rolls of Planetary Empires, and the player who is named first on the winning side rolls. A
      member who comes alone brings the points of both. Most tiles wins after round {rounds}.
  W2:
    title: Advances
    text: The players agree what each advance does for a commander, and note it on the army list.
    byHand: true
