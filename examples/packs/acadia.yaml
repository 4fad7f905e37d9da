format: 1
extends: planetary-empires
name: Acadia
summary: Planetary Empires with a roll to build, polar tiles, and characters who take a game to recover.
credit: After the campaign at acadia40k.blogspot.com, 2010.

grounds:
  hive-city:
    figures: { capture: -1 }
  polar:
    name: polar waste
    art: ice
    share: 0
    count: 4
    lies: rim
    text: The winter rules are in force at the table.

round:
  order:
    - held(me)
    - winsThisRound(me)
    - -losses(me)

battles:
  place: optional
  scores:
    characterLost: { name: Lost a character }

tallies:
  recovering: { name: Recovering characters, clause: A2 }

rules:
  casualty:
    when: result
    do:
      - tally: recovering
        set: characterLost(me)
        reason: after the game
    clause: A2
  absence:
    name: A character recovers
    when: sheet
    if: recovering(me) > 0
    do:
      - line: The character who was lost in the last game misses this one
    clause: A2

actions:
  build:
    perRound: 1
    swaps: true
    roll:
      needs: touchingNeeds
      reason: for a tile that touches another of yours
      cases:
        isolated: { if: touching(me) = 0, needs: distantNeeds, reason: for an isolated tile }
      modifiers:
        moral-win: { if: narrow, add: moralModifier }
        ground: { figure: capture }

clauses:
  A1:
    title: Points that the source leaves open
    ruling: >-
      The order of attempts counts the losses of the whole campaign. The roll to build has the modifiers for a moral win
      and for the ground. A challenge may name its tile, and the winter rules apply if that is polar.
  A2:
    title: Lost characters
    chapter: Battles
    text: A character who is lost in a game misses that player’s next.
