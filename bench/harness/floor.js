// The floor: the least that a server can do for a durable command.
import console from 'node:console';
import { join } from 'node:path';
import process from 'node:process';
import Sqlite from 'better-sqlite3';
import { fastify } from 'fastify';

const database = new Sqlite(join(process.argv[2], 'floor.sqlite'));
database.pragma('journal_mode = WAL');
database.pragma('synchronous = FULL');
database.exec('create table entries (campaign text, body text)');
const append = database.prepare('insert into entries values (?, ?)');

const app = fastify();
app.post('/:campaign', ({ params, body }) => ({
  number: append.run(params.campaign, JSON.stringify(body)).lastInsertRowid,
}));
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
