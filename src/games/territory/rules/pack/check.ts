import { isReservedId } from '../../../../engine/validation/fields.ts';
import type { Path } from '../../../../engine/validation/problems.ts';
import type { Problem } from '../../../../engine/validation/refusal.ts';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { countWhere, firstRepeat, sum } from '../../../../util/arrays.ts';
import { figure, slug } from '../../../../util/text.ts';
import { OTHER } from '../../../shared/rules/army-chart.ts';
import { isLinked, resultsOf, VERBS, type Verb } from '../../vocabulary/pack-terms.ts';
import { flawInFormula, suggestion } from '../formulas/checking.ts';
import { nameClashes } from '../formulas/names.ts';
import type { Subject } from '../formulas/scope.ts';
import { leastOf, problemsWithDefaults } from '../options.ts';
import { citationsIn } from './citations.ts';
import { listed, rangeOf, withId, type BuildingKind, type GroundKind, type Pack } from './pack.ts';
import type { ShapedPack } from './schema/pack.ts';
import type { Effect } from './schema/rules.ts';
import { effectListsIn, slotsIn } from './slots.ts';

/** What is wrong with a pack whose shape is right. */

function problem(path: Path, message: string): Problem[] {
  return [{ path, message }];
}

function unless(fine: unknown, path: Path, message: string): Problem[] {
  return fine ? [] : problem(path, message);
}

/** A check that an id is one of these. */
function among(what: string, known: readonly (string | { readonly id: string })[]) {
  const ids = known.map((one) => (typeof one === 'string' ? one : one.id));
  return (id: string | undefined, ...path: Path): Problem[] =>
    id === undefined || ids.includes(id)
      ? []
      : problem(path, `The pack has no ${what} “${id}”${suggestion(id, ids)}`);
}

function inNumbers({ numbers }: Pack): Problem[] {
  return numbers.flatMap((number) => {
    const { id, default: value, choices, most, mayBeEmpty, atLeast } = number;
    const [at, least] = [['numbers', id], leastOf(number)];
    return [
      ...unless(
        id !== 'teams' && id !== 'armyChart',
        at,
        'Warmap has an option of this name. Choose another',
      ),
      ...unless(value !== undefined || (mayBeEmpty && !choices), at, 'Give it a default'),
      ...unless(
        choices ? Object.hasOwn(choices, String(value)) : typeof value !== 'string',
        at,
        'A default in words must be one of the `choices`',
      ),
      ...unless(
        least <= most && (typeof value !== 'number' || (value >= least && value <= most)),
        at,
        `Give a whole number from ${least} to ${most}`,
      ),
      ...among('number', numbers)(atLeast, ...at, 'atLeast'),
    ];
  });
}

function inBoard(pack: Pack): Problem[] {
  const { board, grounds, buildings, sides, tallies } = pack;
  const [ground, kind] = [among('kind of ground', grounds), among('kind', [...grounds, ...buildings])];
  const ofKind = (list: string, { id, countsAs, figures }: GroundKind | BuildingKind): Problem[] => [
    ...countsAs.flatMap((other, index) => kind(other, list, id, 'countsAs', index)),
    ...Object.keys(figures).flatMap((name) =>
      among('figure', Object.keys(pack.figures))(name, list, id, 'figures', name),
    ),
  ];
  return [
    ...grounds.flatMap((one) => ofKind('grounds', one)),
    ...buildings.flatMap((one) => [
      ...ofKind('buildings', one),
      ...unless(!withId(grounds, one.id), ['buildings', one.id], 'A kind of ground has this id too'),
    ]),
    ...unless(
      grounds.some(({ id, share }) => share > 0 && id !== board.spaced?.ground),
      ['grounds'],
      'One kind of ground at least needs a `share` above 0',
    ),
    ...ground(board.spaced?.ground, 'board', 'spaced', 'ground'),
    ...among(
      'tally that is kept on `share` called',
      tallies.filter(({ on }) => on === 'share'),
    )(board.control?.tally, 'board', 'control', 'tally'),
    ...unless(
      board.shape === 'hexes' || !pack.setUp.newMap,
      ['setUp', 'newMap'],
      'A new map is made of hexes, so this board can have none',
    ),
    ...unless(
      board.spaced ?? !pack.setUp.newMap?.spaced,
      ['setUp', 'newMap', 'spaced'],
      'The board has no `spaced` kind',
    ),
    ...board.places.flatMap((place, index) => [
      ...ground(place.ground, 'board', 'places', index, 'ground'),
      ...among('building', buildings)(place.building, 'board', 'places', index, 'building'),
      ...unless(
        !board.control || !place.side,
        ['board', 'places', index, 'side'],
        'Places are held by degree here, so none starts with a holder',
      ),
      ...among('side', sides)(place.side, 'board', 'places', index, 'side'),
    ]),
    ...unless(sides.length !== 1, ['sides'], 'A side needs another to fight'),
    ...sides.flatMap(({ id, name, colour }, index) => [
      ...unless(!isReservedId(id), ['sides', id], 'This id is reserved. Choose another'),
      ...unless(
        sides.findIndex((one) => slug(one.name) === slug(name)) === index,
        ['sides', id],
        'Another side has this name',
      ),
      ...unless(
        sides.findIndex((one) => one.colour === colour) === index,
        ['sides', id, 'colour'],
        'Another side has this colour',
      ),
    ]),
    ...Object.entries(pack.edges.of).flatMap(([id, counted]) => kind(counted, 'edges', 'of', id)),
  ];
}

/** Where a given board's places lie, and how they are linked. */
function inLayout({ board: { shape, places } }: Pack): Problem[] {
  const linked = isLinked(shape);
  const twin = shape === 'planets' ? -1 : firstRepeat(places, ({ at }) => String(at));
  const namesake = linked ? firstRepeat(places, ({ name }) => slug(name)) : -1;
  const names = places.map(({ name }) => name);
  const slugs = new Set(names.map(slug));
  if (
    linked &&
    (places.length > LIMITS.places || sum(places.map(({ links }) => links.length)) > LIMITS.links)
  )
    return problem(
      ['board', 'places'],
      `A map has ${LIMITS.places} places and ${figure(LIMITS.links)} links at most`,
    );
  return [
    ...unless(
      shape !== 'planets' || places.length > 0,
      ['board', 'shape'],
      'List the planets under `places`',
    ),
    ...places.flatMap(({ name, at, links }, index) => {
      const here = ['board', 'places', index];
      const unknown = links.findIndex((other) => !slugs.has(slug(other)));
      return [
        ...unless(shape === 'planets' || at, here, 'Say where it lies, as in at: [0, 1]'),
        ...unless(!at || index !== twin, [...here, 'at'], 'Another place lies here already'),
        ...unless(index !== namesake, [...here, 'name'], 'Another place has this name'),
        ...unless(
          linked || links.length === 0,
          [...here, 'links'],
          'Links need “shape: provinces” or “shape: stars”',
        ),
        ...unless(
          links.every((other) => slug(other) !== slug(name)),
          [...here, 'links'],
          'A link joins two different places',
        ),
        ...(linked && unknown >= 0 ? among('place', names)(links[unknown], ...here, 'links', unknown) : []),
      ];
    }),
  ];
}

function inChart({ armyChart }: Pack): Problem[] {
  if (!armyChart) return [];
  const columns = Object.keys(armyChart.columns);
  return [
    ...unless(
      OTHER in armyChart.rows,
      ['armyChart', 'rows'],
      `Add the row “${OTHER}”, for any army that has none`,
    ),
    ...unless(
      !columns.includes('name'),
      ['armyChart', 'columns', 'name'],
      'This id is reserved. Choose another',
    ),
    ...Object.entries(armyChart.rows).flatMap(([id, row]) => [
      ...Object.keys(row).flatMap((column) =>
        among('column', ['name', ...columns])(column, 'armyChart', 'rows', id, column),
      ),
      ...columns.flatMap((column) =>
        unless(column in row, ['armyChart', 'rows', id], `Give it a figure for “${column}”`),
      ),
    ]),
  ];
}

/** The fields that go with each verb. */
const COMPANIONS: Readonly<Record<string, Verb>> = {
  add: 'tally',
  set: 'tally',
  for: 'tally',
  amount: 'line',
  pool: 'line',
  hitsOn: 'line',
  as: 'line',
};

function inEffect(pack: Pack, effect: Effect, at: Path, knows: readonly Subject[]): Problem[] {
  const [verb, second] = VERBS.filter((one) => effect[one] !== undefined);
  if (!verb || second) return problem(at, `An effect has exactly one of: ${VERBS.join(', ')}`);
  const on = withId(pack.tallies, effect.tally)?.on;
  const onPlace = ['give', 'build', 'raze'].includes(verb) || on === 'place' || on === 'share';
  return [
    ...Object.keys(effect).flatMap((key) =>
      unless(
        (COMPANIONS[key] ?? verb) === verb,
        [...at, key],
        `This goes only with “${COMPANIONS[key] ?? ''}”`,
      ),
    ),
    ...unless(
      effect.at !== 'origin' || knows.includes('origin'),
      [...at, 'at'],
      'Only a battle has an origin, and only with “from: true”',
    ),
    ...among('tally', pack.tallies)(effect.tally, ...at, 'tally'),
    ...among('building', pack.buildings)(effect.build, ...at, 'build'),
    ...among('table', pack.tables)(effect.roll, ...at, 'roll'),
    ...unless(
      verb !== 'tally' || (effect.add === undefined) !== (effect.set === undefined),
      at,
      'Give either `add` or `set`',
    ),
    ...unless(effect.amount === undefined || effect.pool === undefined, at, 'Give either `amount` or `pool`'),
    ...unless(!onPlace || knows.includes('tile'), at, 'This needs a place, and here there is none'),
    ...unless(
      !on || on === 'place' || knows.includes('me'),
      at,
      'This needs a player, and here there is none',
    ),
    ...unless(
      (verb !== 'points' && verb !== 'line') || knows.includes('sheet'),
      at,
      'This goes on a battle sheet, so its rule needs “when: sheet”',
    ),
    ...unless(
      verb !== 'give' || !pack.board.control,
      at,
      'Places are held by degree here. Change the shares instead',
    ),
    ...unless(
      !knows.includes('capture') || (verb !== 'give' && (!on || effect.tally !== pack.board.control?.tally)),
      at,
      'This makes a place change hands whenever one does, so it would set itself off for ever',
    ),
  ];
}

function inActions(pack: Pack): Problem[] {
  return pack.actions.flatMap(({ id, kind, on, when, price, buildings = [], roll }) => {
    const at = ['actions', id];
    const purses = pack.tallies.filter(
      (tally) => on !== 'nothing' || tally.on === 'player' || tally.on === 'side',
    );
    return [
      ...unless(kind === 'other' || on !== 'nothing', [...at, 'on'], 'This action needs a place'),
      ...unless(
        kind !== 'take' || (on !== 'own' && on !== 'any'),
        [...at, 'on'],
        'Nobody takes a place of their own. Write “others”',
      ),
      ...unless(
        kind !== 'take' || !pack.board.control,
        [...at, 'kind'],
        'Places are held by degree here. Change the shares instead',
      ),
      ...unless(
        on !== 'loser' || when === 'after-win',
        [...at, 'on'],
        'There is a loser only with “when: after-win”',
      ),
      ...Object.keys(price).flatMap((tally) =>
        among('tally to pay with called', purses)(tally, ...at, 'price', tally),
      ),
      ...buildings.flatMap((one, index) => among('building', pack.buildings)(one, ...at, 'buildings', index)),
      ...Object.entries(roll?.modifiers ?? {}).flatMap(([key, { add, figure, shield }]) => {
        const here = [...at, 'roll', 'modifiers', key];
        return [
          ...unless(
            [add, figure, shield].filter((one) => one !== undefined).length === 1,
            here,
            'Give one of `add`, `figure` and `shield`',
          ),
          ...unless(
            add !== undefined || on !== 'nothing',
            here,
            'This needs a place, and here there is none',
          ),
          ...among('figure', Object.keys(pack.figures))(figure, ...here, 'figure'),
          ...among('column', Object.keys(pack.armyChart?.columns ?? {}))(shield, ...here, 'shield'),
        ];
      }),
    ];
  });
}

function inAttacks({ battles }: Pack): Problem[] {
  return (['from', 'initiative'] as const).flatMap((key) =>
    unless(
      !battles[key] || battles.place === 'attacked',
      ['battles', key],
      'This goes only with “place: attacked”',
    ),
  );
}

function inRules({ rules }: Pack): Problem[] {
  return rules.flatMap(({ id, when, each }) =>
    unless(
      when.startsWith('round') || each === 'player' || each === 'side',
      ['rules', id, 'each'],
      'With this `when`, write “player” or “side”',
    ),
  );
}

/** A table must have one row for each result, and may lead neither back to itself nor to too much. */
function inTables(pack: Pack): Problem[] {
  const sizes = new Map<string, number>();
  const sizeOf = (effects: readonly Effect[]): number =>
    sum(effects.map(({ roll }) => 1 + sizeOfTable(roll)));
  function sizeOfTable(id: string | undefined): number {
    const table = withId(pack.tables, id);
    if (!table) return 0;
    if (!sizes.has(table.id)) {
      sizes.set(table.id, Infinity);
      sizes.set(table.id, Math.max(0, ...table.rows.map((row) => sizeOf(row.do))));
    }
    return sizes.get(table.id) ?? 0;
  }
  return [
    ...pack.tables.flatMap(({ id, dice, rows }) => {
      const rowsFor = (result: number): number =>
        countWhere(rows, ({ on }) => rangeOf(on)[0] <= result && result <= rangeOf(on)[1]);
      const odd = resultsOf(dice).find((result) => rowsFor(result) !== 1);
      return [
        ...unless(
          odd === undefined,
          ['tables', id, 'rows'],
          `A roll of ${odd ?? 0} has ${rowsFor(odd ?? 0) === 0 ? 'no row' : 'more than one row'}`,
        ),
        ...unless(
          sizeOfTable(id) < Infinity,
          ['tables', id],
          'This leads to tables that roll on each other for ever',
        ),
      ];
    }),
    ...effectListsIn(pack).flatMap(({ path, effects }) =>
      unless(
        sizeOf(effects) <= LIMITS.effectsOfRule || sizeOf(effects) === Infinity,
        path,
        `With its tables, this has more than ${LIMITS.effectsOfRule} effects`,
      ),
    ),
  ];
}

function inCitations(shaped: ShapedPack): Problem[] {
  const clause = among('clause', Object.keys(shaped.clauses));
  return citationsIn(shaped).flatMap(({ path, part }) => clause(part.clause, ...path, 'clause'));
}

function inFormulas(pack: Pack): Problem[] {
  return slotsIn(pack).flatMap(({ path, formula, gives, knows }) => {
    const flaw = flawInFormula(pack, formula, gives, knows);
    return flaw === undefined ? [] : problem(path, flaw);
  });
}

/** Each stage counts on those before it. */
export function problemsInPack(shaped: ShapedPack): Problem[] {
  const pack = listed(shaped);
  const stages = [
    () => [
      ...inNumbers(pack),
      ...nameClashes(pack),
      ...inBoard(pack),
      ...inLayout(pack),
      ...inChart(pack),
      ...inAttacks(pack),
      ...inRules(pack),
      ...inActions(pack),
      ...inTables(pack),
      ...inCitations(shaped),
    ],
    () =>
      effectListsIn(pack).flatMap(({ path, effects, knows }) =>
        effects.flatMap((effect, index) => inEffect(pack, effect, [...path, index], knows)),
      ),
    () => inFormulas(pack),
    () => problemsWithDefaults(shaped),
  ];
  for (const stage of stages) {
    const problems = stage();
    if (problems.length > 0) return problems;
  }
  return [];
}
