import { figure, listOf } from '../../engine/words.ts';
import { MEGABYTE } from '../limits.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import { isZip } from '../unzip.ts';
import { quoted } from './cells.ts';
import { readCsv } from './csv.ts';
import type { Grid } from './grid.ts';
import { findHeadings, type Column, type Columns, type Kind } from './headings.ts';
import { SHEET_LIMITS } from './limits.ts';
import type { Place } from './words.ts';
import { readXlsx } from './xlsx.ts';

/** A row of a table, as it is written. It has a cell for each column that its table has. */
export interface Row<Of extends Kind> extends Place {
  readonly cells: Readonly<Partial<Record<Column<Of>, string>>>;
  /** In a CSV file, a value beyond the last heading: the sign of a delimiter within a cell. */
  readonly stray: string | undefined;
}

export interface Sheets {
  readonly players: readonly Row<'players'>[];
  readonly results: readonly Row<'results'>[];
  /** The names of a workbook's sheets that hold something else. */
  readonly passedOver: readonly string[];
}

export function requireSmall(size: number): void {
  if (size > SHEET_LIMITS.fileBytes)
    throw new UnreadableFile(`The file is over ${SHEET_LIMITS.fileBytes / MEGABYTE} MB, which is the limit.`);
}

/** The tables of players and of results in a CSV file or an xlsx workbook. Throws `UnreadableFile`. */
export async function readSheets(bytes: Uint8Array): Promise<Sheets> {
  requireSmall(bytes.length);
  const grids = (isZip(bytes) ? await readXlsx(bytes) : [readCsv(bytes)]).filter(
    ({ rows }) => rows.length > 0,
  );
  const tables = grids.map((grid) => ({ grid, headings: findHeadings(grid.rows) }));
  if (!tables.some(({ headings }) => headings)) throw noTable(grids);
  const players = tables.flatMap(({ grid, headings }) =>
    headings?.kind === 'players' ? rowsUnder<'players'>(grid, headings) : [],
  );
  const results = tables.flatMap(({ grid, headings }) =>
    headings?.kind === 'results' ? rowsUnder<'results'>(grid, headings) : [],
  );
  const count = players.length + results.length;
  if (count === 0) throw new UnreadableFile('The file has headings, and no rows under them.');
  if (count > SHEET_LIMITS.rows)
    throw new UnreadableFile(
      `The file has ${figure(count)} rows, and the limit is ${figure(SHEET_LIMITS.rows)}.`,
    );
  const passedOver = tables.flatMap(({ grid, headings }) => (headings ? [] : (grid.name ?? [])));
  return { players, results, passedOver };
}

function rowsUnder<Of extends Kind>(
  { name, rows }: Grid,
  { row: top, columns }: { readonly row: Grid['rows'][number]; readonly columns: Columns<Of> },
): Row<Of>[] {
  const places = Object.entries(columns) as [Column<Of>, number][];
  const holdsData = (cells: readonly string[]): boolean =>
    places.some(([, at]) => cells[at]) && places.some(([, at]) => cells[at] !== top.cells[at]);
  return rows
    .filter(({ number, cells }) => number > top.number && holdsData(cells))
    .map(({ number, cells }) => ({
      sheet: name,
      row: number,
      cells: Object.fromEntries(places.map(([column, at]) => [column, cells[at] ?? ''])) as Row<Of>['cells'],
      stray: name === null ? cells.slice(top.cells.length).find(Boolean) : undefined,
    }));
}

function noTable([grid]: readonly Grid[]): UnreadableFile {
  const top = grid?.rows.slice(0, SHEET_LIMITS.headingRows) ?? [];
  const row = top.find(({ cells }) => cells.filter(Boolean).length > 1) ?? top[0];
  if (!row) return new UnreadableFile('The file is empty.');
  const found = listOf(row.cells.filter(Boolean).slice(0, 8).map(quoted));
  return new UnreadableFile(
    `Players need the headings Name and Army, and results need Player 1, Player 2 and Winner. Row ${row.number} has ${found}.`,
  );
}
