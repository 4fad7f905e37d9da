import { restored } from './formulas.ts';
import { SHEET_LIMITS } from './limits.ts';

/** A row that holds something, with the number that a spreadsheet shows beside it. */
export interface GridRow {
  readonly number: number;
  readonly cells: readonly string[];
}

/** One sheet of a workbook, or a whole CSV file. */
export interface Grid {
  /** Null for a CSV file. */
  readonly name: string | null;
  readonly rows: readonly GridRow[];
}

/** The rows that hold something, with each cell as one line of text and no spare spaces. */
export function gridRows<Cell>(
  rows: readonly (readonly Cell[])[],
  textOf: (cell: Cell) => string,
): GridRow[] {
  return rows.flatMap((row, index) => {
    const cells = row.slice(0, SHEET_LIMITS.columns).map((cell) => restored(tidy(textOf(cell))));
    return cells.some(Boolean) ? [{ number: index + 1, cells }] : [];
  });
}

function tidy(text: string): string {
  if (text === '') return text;
  return text
    .slice(0, SHEET_LIMITS.cellLength)
    .normalize('NFC')
    .replace(/[\u200B\u00AD\uFEFF]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}
