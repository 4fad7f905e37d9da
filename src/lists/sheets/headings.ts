import { slug } from '../../engine/words.ts';
import type { GridRow } from './grid.ts';
import { SHEET_LIMITS } from './limits.ts';

/** The headings that each column goes by, the likeliest first. Case, accents, spaces and punctuation do not count. */
const HEADINGS = {
  results: {
    first:
      'player 1, player a, player one, p1, first player, name 1, side 1, attacker, challenger, home, player, name',
    second:
      'player 2, player b, player two, p2, second player, name 2, side 2, defender, opponent, away, against, versus, vs, v, player',
    winner: 'winner, won by, victor, who won, winning player, winning side',
    loser: 'loser, lost by, defeated, losing player',
    result: 'result, outcome',
    draw: 'draw, drawn, tie',
    date: 'date, date played, game date, battle date, played on, played, when, day, timestamp',
    round: 'round, turn, campaign round, campaign turn, round number, round no, rd, week',
    points: 'points, pts, size, game size, battle size, points limit, points level',
    moral: 'moral, moral win, moral victory',
  },
  players: {
    name: 'player name, player, players, name, names, full name, your name, commander, general, member, nickname',
    army: 'army, armies, faction, race, codex, force, army name',
    side: 'side, alliance, allegiance',
    fleet: 'fleet, fleet points, fleet pts, fleet size',
  },
} as const;

export type Kind = keyof typeof HEADINGS;
export type Column<Of extends Kind> = keyof (typeof HEADINGS)[Of];

/** Where each column is, of those that a table has. */
export type Columns<Of extends Kind> = Readonly<Partial<Record<Column<Of>, number>>>;

export type Headings = {
  [Of in Kind]: { readonly kind: Of; readonly row: GridRow; readonly columns: Columns<Of> };
}[Kind];

/** A heading without a remark in brackets: "Date (d/m/y)" is "date". */
function bare(heading: string): string {
  return slug(heading.replace(/\(.*/, '')).replaceAll('-', '');
}

function columnsIn<Of extends Kind>(kind: Of, headings: readonly string[]): Columns<Of> {
  const columns = new Map<string, number>();
  for (const [column, names] of Object.entries<string>(HEADINGS[kind])) {
    const taken = new Set(columns.values());
    const place = names
      .replaceAll(' ', '')
      .split(',')
      .map((name) => headings.findIndex((heading, at) => heading === name && !taken.has(at)))
      .find((at) => at >= 0);
    if (place !== undefined) columns.set(column, place);
  }
  return Object.fromEntries(columns) as Columns<Of>;
}

/** The first row that heads a table of results or of players. */
export function findHeadings(rows: readonly GridRow[]): Headings | undefined {
  for (const row of rows.slice(0, SHEET_LIMITS.headingRows)) {
    const headings = row.cells.map(bare);
    const [results, players] = [columnsIn('results', headings), columnsIn('players', headings)];
    const paired = 'first' in results && 'second' in results;
    if (paired ? 'winner' in results || 'result' in results : 'winner' in results && 'loser' in results)
      return { kind: 'results', row, columns: results };
    if (!paired && 'name' in players && 'army' in players) return { kind: 'players', row, columns: players };
  }
  return undefined;
}
