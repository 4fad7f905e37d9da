import { strFromU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { sum } from '../../engine/lists.ts';
import { figure } from '../../engine/words.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import { unzip } from '../unzip.ts';
import { gridRows, type Grid } from './grid.ts';
import { SHEET_LIMITS } from './limits.ts';

export async function readXlsx(bytes: Uint8Array): Promise<Grid[]> {
  const parts = unzip(bytes, (path) => /\.xml(\.rels)?$/.test(path));
  if (!parts.has('xl/workbook.xml'))
    throw new UnreadableFile('That is not an xlsx workbook. Save it as xlsx or as CSV.');
  if (sum([...parts.values()].map(extentOf)) > SHEET_LIMITS.cells) {
    throw new UnreadableFile(
      `The workbook spans more than ${figure(SHEET_LIMITS.cells)} cells, which is the limit. Copy the table to a new one.`,
    );
  }
  // The library caps nothing, so it is handed only the parts that have been measured.
  const measured = zipSync(Object.fromEntries(parts), { level: 0 });
  const sheets = await readWorkbook(new Blob([measured]), { trim: false }).catch(() => {
    throw new UnreadableFile('The workbook is damaged, and cannot be read. Save it again, or as CSV.');
  });
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: gridRows(data, textOf) }));
}

/** The library fills in every cell up to the furthest that a sheet names, however little the sheet holds. */
function extentOf(part: Uint8Array): number {
  const xml = strFromU8(part);
  if (!xml.includes('sheetData')) return 0;
  let [rows, cellRows, columns] = [0, 0, 0];
  for (const [, address = ''] of xml.matchAll(/[\s:"']r\s*=\s*["']([^"']*)/g)) {
    // That one is `xmlns:r`, which declares a namespace.
    if (address.endsWith('/relationships')) continue;
    const [, letters = '', digits = Infinity] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    rows = Math.max(rows, Number(digits));
    if (letters !== '') cellRows = Math.max(cellRows, Number(digits));
    columns = Math.max(columns, columnNumber(letters));
  }
  return Math.max(rows, cellRows * columns);
}

function columnNumber(letters: string): number {
  return letters.split('').reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '#####' : cell.toISOString().slice(0, 10);
  return typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean'
    ? String(cell)
    : '';
}
