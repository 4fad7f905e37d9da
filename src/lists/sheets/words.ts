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
