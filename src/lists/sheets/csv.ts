import Papa from 'papaparse';
import type { Table } from '../../engine/bookkeeping.ts';
import { figure } from '../../engine/words.ts';
import { decodeText } from '../decode-text.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import { defused } from './formulas.ts';
import { gridRows, type Grid } from './grid.ts';
import { findHeadings } from './headings.ts';
import { SHEET_LIMITS } from './limits.ts';

const DELIMITERS = [',', ';', '\t', '|'];

export function readCsv(bytes: Uint8Array): Grid {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0'))
    throw new UnreadableFile('That is neither a CSV file nor an xlsx workbook. Save it as one of those.');
  if (text.split('\n', SHEET_LIMITS.lines + 2).length > SHEET_LIMITS.lines + 1)
    throw new UnreadableFile(
      `The file has more than ${figure(SHEET_LIMITS.lines)} lines, which is the limit.`,
    );

  // A title above the table misleads any count of delimiters. The right one is that which gives the headings.
  const delimiter = DELIMITERS.find((one) => findHeadings(gridRows(parse(text, one, 1000).data, String)));
  const { data, errors } = parse(text, delimiter);
  const [error] = errors.filter(({ type }) => type === 'Quotes');
  if (error && delimiter !== undefined) {
    throw new UnreadableFile(
      `Row ${(error.row ?? 0) + 1} has a quotation mark that is out of place or never closed. Is the file cut off?`,
    );
  }
  return { name: null, rows: gridRows(data, String) };
}

function parse(text: string, delimiter = ',', preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
}

/** The byte order mark is how Excel knows that a file is UTF-8. */
export function writeCsv(table: Table): string {
  const rows = table.map((row) => row.map((cell) => (typeof cell === 'string' ? defused(cell) : cell)));
  return `\uFEFF${Papa.unparse(rows, { quotes: (cell: unknown) => String(cell).includes(';') })}\r\n`;
}
