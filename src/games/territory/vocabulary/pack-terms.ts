import { times } from '../../../util/arrays.ts';

/** The closed lists of a rules pack. Each choice has the words that the editor and the rulebook use for it. */

export const TRIGGERS = {
  sheet: 'a battle sheet is drawn',
  win: 'a battle is won',
  loss: 'a battle is lost',
  draw: 'a battle is drawn',
  result: 'a battle is fought',
  capture: 'a place changes hands',
  'round-start': 'a round starts',
  'round-end': 'a round ends',
} as const;
export type Trigger = keyof typeof TRIGGERS;

export const RESULT_TRIGGERS: readonly Trigger[] = ['win', 'loss', 'draw', 'result'];

/** Whom a rule is about: the `me` of its formulas. */
export const SUBJECTS: Readonly<Record<Trigger, string>> = {
  sheet: 'each player',
  win: 'the winner',
  loss: 'the loser',
  draw: 'each player',
  result: 'each player',
  capture: 'the new holder',
  'round-start': 'each player',
  'round-end': 'each player',
};

/** An effect has exactly one of these. */
export const VERBS = ['tally', 'give', 'build', 'raze', 'points', 'line', 'roll', 'announce'] as const;
export type Verb = (typeof VERBS)[number];

export const TALLY_OWNERS = {
  player: 'each player',
  side: 'each side',
  place: 'each place',
  share: 'each side on each place',
} as const;

export const TIMINGS = {
  'after-win': 'as the reward for a win',
  'end-of-round': 'at the end of the round',
  'any-time': 'at any time',
} as const;

export const TARGETS = {
  nothing: 'no place',
  own: 'a place of their own',
  loser: 'a place of the loser’s',
  rival: 'a place of a rival’s',
  unowned: 'an unowned place',
  others: 'any place but their own',
  any: 'any place',
} as const;

export const SHAPES = {
  hexes: 'hexagonal tiles',
  provinces: 'provinces, joined by roads',
  stars: 'star systems, joined by lanes',
  planets: 'planets, with no links',
} as const;

export type Shape = keyof typeof SHAPES;

/** Whether a place's neighbours are those that it is linked to, wherever they lie. */
export function isLinked(shape: Shape): boolean {
  return shape === 'provinces' || shape === 'stars';
}

export function isInSpace(shape: Shape): boolean {
  return shape === 'stars' || shape === 'planets';
}

/** Where a generated map has the kinds of ground that it has so many of. */
export const SITES = {
  anywhere: 'anywhere',
  centre: 'at its centre',
  rim: 'on its rim',
  start: 'where it starts',
} as const;

export const BATTLE_PLACES = {
  none: 'A battle is a free challenge, and is fought over no place.',
  optional: 'A challenge may name the place that it is fought over.',
  named: 'A challenge names the place that it is fought over.',
  attacked: 'A player declares an attack on a rival’s place. Its holder defends it, and cannot decline.',
} as const;

export const UNPLAYED = {
  'carries-over': 'carries over into the next',
  lapses: 'lapses',
  draw: 'is a draw',
  'attacker-wins': 'is awarded to the challenger',
  'defender-wins': 'is awarded to the side that was challenged',
} as const;

export const TABLE_DICE = ['D3', 'D6', '2D6', '3D6', 'D66'] as const;
export type TableDice = (typeof TABLE_DICE)[number];

/** Every result that a table's dice can give, lowest first. */
export function resultsOf(dice: TableDice): number[] {
  if (dice === 'D66') return times(36, (index) => 10 * Math.floor(index / 6) + (index % 6) + 11);
  const [least, most] = ({ D3: [1, 3], D6: [1, 6], '2D6': [2, 12], '3D6': [3, 18] } as const)[dice];
  return times(most - least + 1, (index) => least + index);
}

/** The parts of the referee's work that a clause can cover, each with the title of the clause that Warmap writes for it. */
export const TOPICS = {
  map: 'The map',
  laying: 'Laying the map',
  making: 'Making a map',
  buildings: 'Buildings',
  sides: 'Sides',
  teams: 'Teams',
  claiming: 'Starting land',
  control: 'Control',
  battles: 'Battles',
  edges: 'Edges',
  spending: 'Spending the bonus',
  sheet: 'The battle sheet',
  results: 'Results',
  chart: 'The army chart',
  attempts: 'Rewards',
  timing: 'When a reward is used',
  cap: 'A cap on rewards',
  order: 'Who goes first',
  captures: 'Captures',
  victory: 'Victory',
  rivals: 'Meeting every rival',
  dropouts: 'Dropouts',
  newcomers: 'Latecomers',
  landless: 'Players with no land',
  numbers: 'Other numbers',
} as const;
export type Topic = keyof typeof TOPICS;

/** The keys of one of these lists. */
export function choicesIn<Key extends string>(list: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(list) as Key[];
}

/** "power station" for `power-station`, and "war glory" for `warGlory`. */
export function nameFrom(id: string): string {
  return id.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('-', ' ');
}
