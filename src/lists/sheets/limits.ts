import { MEGABYTE } from '../limits.ts';

/** Each is stated in docs/organising/spreadsheets.md. */
export const SHEET_LIMITS = {
  fileBytes: 5 * MEGABYTE,
  /** Of players and results, in all of a file's sheets. */
  rows: 5000,
  /** Of a CSV file, with the empty ones. */
  lines: 50_000,
  /** A workbook's sheets together, each from A1 to its furthest row and column. */
  cells: 5_000_000,
  /** The headings are among this many rows from the top, not counting empty ones. */
  headingRows: 20,
  /** Cells further to the right are not read. */
  columns: 200,
  /** A longer cell is cut short. */
  cellLength: 500,
} as const;
