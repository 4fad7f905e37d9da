import type { Grid } from '../../../geometry/square.ts';
import { figure, listOf } from '../../../util/text.ts';
import type { Ecosystem } from '../../shared/vocabulary/ecosystems.ts';

/** S1. Letters are rows, from the top, and numbers are columns. */
export const SYSTEM: Grid = { letters: 16, numbers: 16 };

/** S2. */
export const MOST_PLAYERS = 9;

/** S26, a rule to a sentence. */
export const ECOSYSTEM_RULES: Readonly<Record<Ecosystem, readonly string[]>> = {
  temperate: [],
  night: ['Night fighting.'],
  hive: ['Buildings and ruins all over; city fight rules.'],
  volcanic: [
    'Each game turn, D6 + the turn’s number: on 7+ each player may place a magma burst before moving (Strength 9, small blast, bombardment, scatters).',
    'Water is difficult and dangerous.',
  ],
  ice: [
    'All ground is difficult, for skimmers too; impassable stays so, and other terrain just gives its cover.',
    'Flamers work on 4+.',
    'Melta range is halved.',
    'A vehicle that stood still last turn needs a 6 to move or fire again.',
  ],
  jungle: [
    'All ground is jungle.',
    'Sight is 12" at most, searchlights or not; targets beyond 6" have cover.',
    'Skimmers skip terrain tests, give cover to their targets and get none.',
    'Each turn D3 squads of each army take D6 Strength 4 hits; a wounded model passes an Initiative test or is lost (a model with several wounds loses one).',
  ],
  desert: [
    'Each game turn, D6 + the turn’s number: on 6+ a sandstorm gives −1 BS beyond 18" and −2 beyond 36", and immobilises each skimmer on 4+ as it starts to move.',
    'Each unit that moves in the movement phase finds a sinkhole on a 1 (a tank on 1 or 2); a squad loses D6 models, a vehicle is immobilised, whatever its saves or wargear.',
  ],
};

/** S26: the rolls that are made for one unit, when a player asks. */
export const HAZARDS = ['flamer', 'frozen-vehicle', 'skimmer', 'squad', 'vehicle', 'tank'] as const;
export type Hazard = (typeof HAZARDS)[number];

export const HAZARD_WORDS: Readonly<Record<Hazard, string>> = {
  flamer: 'A flamer fires',
  'frozen-vehicle': 'A vehicle starts up',
  skimmer: 'A skimmer moves',
  squad: 'A squad moves',
  vehicle: 'A vehicle moves',
  tank: 'A tank moves',
};

/** S6. */
export type PlanetState = 'unoccupied' | 'occupied' | 'controlled' | 'contested';

export type BattleKind = 'fleet' | 'landing' | 'ground';

/** S21. */
export const MISSIONS: Readonly<Record<BattleKind, string>> = {
  fleet: 'Fleet battle',
  landing: 'Take and Hold',
  ground: 'Capture and Control',
};

/** The `from` of an assault that the fleet makes. No planet can have it as its id. */
export const FROM_FLEET = 'fleet';

/** S11: the arrows 1 to 4. */
export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

/** S20: the hex directions 1 to 6. */
export const DRIFTS = ['east', 'north-east', 'north-west', 'west', 'south-west', 'south-east'] as const;

/** A result as far as it is put into words. It is spelled out here, so that pages can take this file alone. */
interface Outcome {
  readonly winner: string | null;
  readonly moral: boolean;
  readonly corrected?: true;
  readonly tabled?: string | null;
  readonly objectives?: Readonly<Record<string, number>> | null;
  readonly destroyed?: Readonly<Record<string, number>> | null;
  readonly left?: Readonly<Record<string, number>>;
  readonly crippled?: readonly string[];
  readonly disengaged?: string | null;
}

/** "3 to 2", or "2 each". Whoever is left out of a score has none. */
function margin(score: Readonly<Record<string, number>>): string {
  const [most = 0, fewest = 0] = Object.values(score).sort((a, b) => b - a);
  return most === fewest ? `${figure(most)} each` : `${figure(most)} to ${figure(fewest)}`;
}

/** "Ana beats Bo, 3 to 2 on objectives". */
export function resultInWords(
  result: Outcome,
  players: readonly string[],
  name: (player: string) => string,
): string {
  const { winner, moral, tabled, objectives, destroyed, left, crippled, disengaged, corrected } = result;
  if (left && !corrected) {
    const fate = (player: string, points: number): string =>
      crippled?.includes(player)
        ? 'is crippled'
        : `${player === disengaged ? 'disengages' : 'holds its ground'} with ${figure(points)} points`;
    return listOf(
      Object.entries(left).map(([player, points]) => `${name(player)}’s fleet ${fate(player, points)}`),
    );
  }
  const scores =
    objectives && destroyed && !corrected
      ? `, ${margin(objectives)} on objectives and ${margin(destroyed)} on points destroyed`
      : '';
  if (winner === null) return `${listOf(players.map(name))} draw${scores}`;
  const loser = name(players.find((player) => player !== winner) ?? winner);
  if (corrected) return `${name(winner)} ${moral ? 'has a moral win over' : 'beats'} ${loser}`;
  if (tabled) return `${name(winner)} tables ${loser}`;
  if (moral) return `${name(winner)} has a moral win over ${loser}${scores}`;
  if (!objectives) return `${name(winner)} is awarded the battle against ${loser}`;
  return `${name(winner)} beats ${loser}, ${margin(objectives)} on objectives`;
}

export const ROUND_WORD = 'turn';
