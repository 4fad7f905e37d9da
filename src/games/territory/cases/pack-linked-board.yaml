title: Links make neighbours wherever places lie, formulas measure the ways, and an edit changes the links
pack:
  name: The salt road
  board:
    shape: provinces
    word: sector
    places:
      - { name: Port, at: [0, 0], ground: depot, side: north, links: [Ford, Ridge] }
      - { name: Ford, at: [1, 0], side: south, links: [gate] }
      - { name: Gate, at: [2, 0], side: north }
      - { name: Ridge, at: [0, 1], side: north, links: [Pass] }
      - { name: Pass, at: [1, 1], side: north, links: [Gate] }
      - { name: Isle, at: [3, 0], side: south }
  grounds: { plain: {}, depot: {} }
  sides: { north: {}, south: {} }
  setUp: { claims: 0 }
  battles: { place: attacked, target: touching(me) > 0, size: 1000 }
  rules:
    ways:
      when: sheet
      if: defending
      do:
        - { line: Ways, amount: "min(9, distance(me, 'depot'))", as: { amount: distance } }
        - { line: Ways, amount: "min(9, nearest('depot'))", as: { amount: nearest } }
        - { line: Ways, amount: neighbours, as: { amount: neighbours } }
        - { line: Ways, amount: "if(connected(me, 'depot'), route(me, 'depot'), -1)", as: { amount: route } }
players: [{ id: ana, army: Orks, side: north }, { id: bo, army: Necrons, side: south }]
steps:
  - { by: organiser, do: start-draft }
  - { by: ana, do: arrange, players: [ana, bo], tile: isle, refused: true }
  - { by: bo, do: arrange, players: [bo, ana], tile: pass, refused: true }
  - { by: bo, do: arrange, players: [bo, ana], tile: gate }
  - expect: { battles: [{ sheet: { ana: { distance: 2, nearest: 2, neighbours: 2, route: 3 } } }] }
  - { by: organiser, do: report, battle: b1, winner: ana }
  - { by: organiser, do: give-tile, tile: pass, to: south, reason: A sample }
  - { by: bo, do: arrange, players: [bo, ana], tile: gate }
  - expect: { battles: [{}, { sheet: { ana: { distance: 2, route: -1 } } }] }
  - by: organiser
    do: edit-map
    reason: A bridge is built
    position:
      tiles:
        - { id: gate, at: [2, 0], owner: north }
        - { id: isle, at: [3, 0], owner: south }
      links: [[gate, isle], [isle, gate]]
      fought: [[ana, bo]]
  - expect: { position: { links: [[isle, gate]] } }
  - { by: ana, do: arrange, players: [ana, bo], tile: isle }
  - expect: { battles: [{}, {}, { sheet: { bo: { distance: 9, neighbours: 1 } } }] }
