import { readFileSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

/** Flips one bit in an index of the links, as a failing disk might. Every log still reads. */
export function spoilIndex(file) {
  const database = new Sqlite(file);
  const pageSize = database.pragma('page_size', { simple: true });
  const { rootpage } = database
    .prepare(`select rootpage from sqlite_schema where type = 'index' and tbl_name = 'links'`)
    .get();
  database.close();
  const bytes = readFileSync(file);
  bytes[rootpage * pageSize - 10] ^= 1;
  writeFileSync(file, bytes);
}
