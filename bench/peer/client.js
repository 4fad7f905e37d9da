// Speaks boardgame.io's protocol on a bare WebSocket. Like Warmap's client here, it does not parse an answer.
import { on } from 'node:events';
import WebSocket from 'ws';
import { PLAYERS, TILES } from './game.js';

const [OPEN, PING, PONG, CONNECT, EVENT] = ['0', '2', '3', '40', '42'];

/** Starts a match on one socket. Each call of its `play` makes a move, and gives the size of the new state. */
export async function startMatch({ port }, game, match) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  const messages = on(socket, 'message');
  const emit = (...event) => socket.send(`${EVENT}/${game},${JSON.stringify(event)}`);
  const eventCalled = (name) => `${EVENT}/${game},["${name}"`;

  async function next(start) {
    for (;;) {
      const [message] = (await messages.next()).value;
      const head = message.toString('latin1', 0, start.length);
      if (head === start) return message;
      if (head === PING) socket.send(PONG);
    }
  }

  await next(OPEN);
  socket.send(`${CONNECT}/${game},`);
  await next(CONNECT);
  emit('sync', match, '0', undefined, PLAYERS);
  await next(eventCalled('sync'));
  let version = 0;
  return {
    async play() {
      const player = String(version % PLAYERS);
      const payload = { type: 'attack', args: [(version * 7) % TILES], playerID: player };
      emit('update', { type: 'MAKE_MOVE', payload }, version++, match, player);
      const answer = await next(eventCalled('update'));
      if (!answer.includes(`"battleCount":${version}`))
        throw new Error(`boardgame.io refused move ${version}.`);
      return answer.length;
    },
  };
}
