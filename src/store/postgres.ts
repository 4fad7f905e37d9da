import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { migrate } from './migrate.ts';
import { Notifications } from './notifications.ts';
import { Store } from './store.ts';
import type { Tables } from './tables.ts';

const PATIENCE_MS = 10_000;

/** Opens a database that any number of Warmap processes may share, making its tables if need be. */
export function openPostgres(connectionString: string): Promise<Store> {
  return open(connectionString, 'DATABASE_URL', migrate);
}

/** Opens a database of Warmap's with no migration, so that the version which wrote it can still use it. */
export function openPostgresAsItIs(connectionString: string, variable: string): Promise<Store> {
  return open(connectionString, variable, (db) => db.selectFrom('links').select('seat').limit(1).execute());
}

async function open(
  connectionString: string,
  variable: string,
  prepare: (db: Kysely<Tables>) => Promise<unknown>,
): Promise<Store> {
  const config: pg.ClientConfig = {
    connectionString,
    application_name: 'warmap',
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
    // A process that freezes in a transaction must not keep its campaigns from the others.
    idle_in_transaction_session_timeout: PATIENCE_MS,
  };
  const pool = new pg.Pool(config);
  // A broken connection fails its query and is replaced. Unheard, its error would also end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    await prepare(db);
  } catch (error) {
    const why = inWords(error as NodeJS.ErrnoException);
    throw new Error(`The database at ${variable} cannot be opened: ${why}`, { cause: error });
  }
  return new Store(db, { neighbours: new Notifications(config) });
}

/** The server's refusals are clear as they are. These are the driver's own. */
function inWords({ message, code = '' }: NodeJS.ErrnoException): string {
  if (code === 'ERR_INVALID_URL')
    return 'that is no valid URL. In a password, write # as %23, / as %2F and ? as %3F.';
  if (message.includes('client password must be')) return 'it asks for a password, and none is given.';
  return message || code;
}
