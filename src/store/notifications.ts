import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql, type Kysely } from 'kysely';
import pg from 'pg';
import type { Neighbours, NewsListener } from './neighbours.ts';
import type { Tables } from './tables.ts';

const CHANNEL = 'warmap';
const RECONNECT_MS = 1000;

/** Passes news between processes by PostgreSQL's NOTIFY. A notice is its sender's name, then campaigns' ids. */
export class Notifications implements Neighbours {
  readonly #config: pg.ClientConfig;
  readonly #name = randomUUID();
  readonly #closer = new AbortController();
  readonly #listening: Promise<void>[] = [];

  constructor(config: pg.ClientConfig) {
    this.#config = config;
  }

  async tell(transaction: Kysely<Tables>, ids: readonly string[]): Promise<void> {
    await sql`select pg_notify(${CHANNEL}, ${[this.#name, ...ids].join(' ')})`.execute(transaction);
  }

  listen(listener: NewsListener): void {
    this.#listening.push(this.#keepListening(listener));
  }

  async close(): Promise<void> {
    this.#closer.abort();
    await Promise.all(this.#listening);
  }

  /** A database that is away is reported by the requests that need it, so here it is only waited for. */
  async #keepListening(listener: NewsListener): Promise<void> {
    const { signal } = this.#closer;
    while (!signal.aborted) {
      await this.#listenUntilCutOff(listener, signal).catch(() => undefined);
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  async #listenUntilCutOff(listener: NewsListener, signal: AbortSignal): Promise<void> {
    const client = new pg.Client(this.#config);
    client.on('error', () => undefined);
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...ids] = payload.split(' ');
      if (sender !== this.#name) for (const id of ids) listener.changed(id);
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      listener.missed();
      await once(client, 'end', { signal });
    } finally {
      await client.end();
    }
  }
}
