// boardgame.io as it comes, holding its matches in memory.
import console from 'node:console';
import process from 'node:process';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { gamesFor } from './game.js';

// Its own `run` listens on every address.
const { app } = Server({ games: gamesFor(JSON.parse(process.argv[2])), origins: [] });
const listener = app.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${listener.address().port}`));
