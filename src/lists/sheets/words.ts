import { countOf, listOf } from '../../engine/words.ts';

/** How 03/04/2027 is meant. */
export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The CSV files that a campaign gives out. */
export const EXPORTS = ['standings', 'results', 'players-template', 'results-template'] as const;
export type Export = (typeof EXPORTS)[number];

/** What a winner's cell says of a drawn battle. */
export const DRAW_WORDS = ['Draw', 'Tie', 'Drawn', 'Tied', 'Drew', 'Stalemate', 'D'];

export interface Place {
  /** Null in a CSV file. */
  readonly sheet: string | null;
  readonly row: number;
}

/** "Row 4", "Results, row 4". */
export function placeInWords({ sheet, row }: Place): string {
  return sheet === null ? `Row ${row}` : `${sheet}, row ${row}`;
}

type Findings = readonly { readonly known: boolean }[];

/** "4 players and 9 results", or undefined if a file holds nothing new. */
export function newsInWords({
  players,
  results,
}: Readonly<Record<'players' | 'results', Findings>>): string | undefined {
  const counted = (findings: Findings, word: string): string[] => {
    const count = findings.filter(({ known }) => !known).length;
    return count > 0 ? [countOf(count, word)] : [];
  };
  return listOf([...counted(players, 'player'), ...counted(results, 'result')]) || undefined;
}
