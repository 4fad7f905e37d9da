format: 1
name: The Malvernis Sector
summary: Any two fight over one of three planets, and the winner gains a tenth of it.
credit: After the campaign at github.com/Larront/conquest.

board:
  shape: planets
  word: planet
  places:
    - { name: Malvernis Prime, ground: hive-world }
    - { name: Malvernis Secundus, ground: desert-world }
    - { name: Malvernis Tertius, ground: ice-world }
  control: { tally: share, total: 100 }

grounds:
  hive-world: { art: hive-city }
  desert-world: { art: desert }
  ice-world: { art: ice }

setUp: { claims: 0 }

round: { word: week }

battles:
  place: named
  size: 500 * min(4, max(1, floor(max(share(attacker), share(defender)) / 10)))
  scores:
    report: { name: Wrote a report }
    painting: { name: Painting, most: 2 }

tallies:
  share: { name: per cent, on: share, clause: M2 }
  score: { name: Campaign points, clause: M3 }
  marks: { name: twenties reached, on: share, clause: M3 }

rules:
  # This comes first, so that it sees the land as it was before the battle.
  win:
    when: win
    do:
      - { tally: score, add: 3, reason: for a win }
      - if: total(share(loser)) > total(share(me))
        tally: score
        add: 1
        reason: for beating somebody with more land
    clause: M3
  draw:
    when: draw
    do: [{ tally: score, add: 1, reason: for a draw }]
    clause: M3
  hobby:
    when: result
    do:
      - { tally: score, add: report(me), reason: for a written report }
      - { tally: score, add: painting(me), reason: for painting }
    clause: M3
  control:
    when: win
    do:
      - { if: unclaimed < 10, tally: share, for: loser, add: -10, reason: for a loss }
      - { tally: share, add: 10, reason: for a win }
    clause: M2
  milestone:
    when: win
    if: floor(share(me) / 20) > marks(me)
    do:
      - { tally: score, add: 1, reason: 'for reaching {share(me)} per cent of {place}' }
      - { tally: marks, add: 1, reason: '' }
    clause: M3
  conditions:
    name: The week’s conditions
    when: round-start
    each: place
    do: [{ roll: conditions }]

tables:
  conditions:
    name: Conditions
    lasts: true
    rows:
      - { on: 1, text: Dust storms. Nothing can be targeted beyond 18 inches. }
      - { on: 2, text: Low gravity. Add 1 to Advance rolls. }
      - { on: 3-4, text: Clear skies. }
      - { on: 5, text: Broken ground. Take 1 from Charge rolls. }
      - { on: 6, text: Supply drop. Each player starts with one more command point. }

ending:
  score: score(me)
  unit: campaign point

clauses:
  M1:
    title: Battles
    text: >-
      Any two players fight over a planet that they name. The size is 500 points, or 1,000, 1,500 or 2,000 once either
      holds 20, 30 or 40 per cent of it.
    ruling: There are no rounds, so a week only marks the draw of conditions. The planets’ names and the conditions are ours.
    covers: [battles]
  M2:
    title: Shares
    text: The winner gains 10 per cent of the planet, from the unowned share while that has 10, and otherwise from the loser.
    ruling: If neither has any to give, nothing changes hands.
  M3:
    title: Campaign points
    text: >-
      A win scores 3 and a draw 1. Beating somebody with more land scores 1 more, a written report 1, painting 1 or 2,
      and each 20 per cent reached on a planet 1.
    ruling: Each twenty scores once, even if it is lost and won again.
