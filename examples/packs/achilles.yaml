format: 1
name: The War for Achilles Upsilon
summary: Attack a neighbouring tile, win the game and roll for it. Most land after ten fortnights wins.
credit: After the campaign at hiddeninthewarp.blogspot.com, 2010.

numbers:
  rounds: { about: The last round, default: 10, least: 1, most: 50 }
  conquestNeeds: { about: Roll needed for a tile, default: 7, least: 2, most: 18, clause: A1 }

board:
  spaced: { ground: spaceport, every: 8 }

grounds:
  plain: { share: 3 }
  ruins: { art: ruins }
  mountain: { art: mountain }
  spaceport: { art: spaceport, text: It counts as two tiles. }

round: { weeks: 2 }

battles:
  place: attacked
  target: touching(me) > 0 or held(me) = 0

tallies:
  defences: { name: Defences this round, clause: A2 }
  lastDefences: { name: Defences last round, clause: A2 }

rules:
  defence:
    when: win
    if: defending
    do:
      - { tally: defences, add: 1, reason: 'for holding {place}' }
    clause: A2
  fading:
    when: round-start
    do:
      - { tally: lastDefences, set: defences(me), reason: as the round turns }
      - { tally: defences, set: 0, reason: as the round turns }
    clause: A2

actions:
  conquer:
    kind: take
    when: after-win
    roll:
      needs: conquestNeeds
      modifiers:
        own-neighbours:
          add: touching(me)
          reason: for {count(touching(me), 'tile')} of yours next to it
        their-neighbours:
          add: -touching(holder)
          reason: for {count(touching(holder), 'tile')} of the defender’s next to it
        defences:
          add: defences(me) + lastDefences(me)
          reason: for {count(defences(me) + lastDefences(me), 'successful defence')}
          clause: A2

ending:
  score: held(me) + held(me, 'spaceport')
  lastRound: rounds

clauses:
  A1:
    title: Points that the source leaves open
    ruling: The conquest roll is 2D6, and needs {conquestNeeds}+. A player with no land may attack any tile.
  A2:
    title: Successful defences
    chapter: Battles
    text: Each successful defence gives +1 to that player’s conquest rolls until the end of the next round.
