import { MEGABYTE } from './file-limits.ts';

/** Each is stated in docs/reference/limits.md. */
export const SHEET_LIMITS = {
  fileBytes: 5 * MEGABYTE,
  /** Of a CSV file, with the empty ones, or of a workbook's sheets, without. It leaves room for any Results CSV. */
  rows: 100_000,
  /** A workbook's sheets together, each from A1 to its furthest row and column. */
  cells: 5_000_000,
  columns: 1000,
  tables: 100,
  /** No value that Warmap reads is this long, so the rest of a longer cell is replaced by an ellipsis. */
  cellLength: 500,
} as const;
