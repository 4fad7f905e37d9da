// Speaks boardgame.io's protocol directly. Its own client would also play each move itself.
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { game, PLAYERS, TILES } from './game.js';

/** Starts a match on one socket. Each call of its `play` makes a move and waits for the new state. */
export async function startMatch({ port }, match) {
  const socket = io(`http://127.0.0.1:${port}/${game.name}`, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  socket.emit('sync', match, '0', undefined, PLAYERS);
  let [, { state }] = await once(socket, 'sync');
  return {
    async play() {
      const { _stateID: version, ctx } = state;
      const payload = { type: 'attack', args: [(version * 7) % TILES], playerID: ctx.currentPlayer };
      socket.emit('update', { type: 'MAKE_MOVE', payload }, version, match, ctx.currentPlayer);
      [, state] = await once(socket, 'update');
      if (state.G.battleCount !== version + 1) throw new Error(`boardgame.io refused move ${version + 1}.`);
    },
  };
}
