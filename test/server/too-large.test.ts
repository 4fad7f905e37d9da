import { once } from 'node:events';
import { connect } from 'node:net';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { HOST, openCampaign } from './club.ts';
import { fetchFile } from './exports.ts';

const MB = 1024 * 1024;
const CHUNK = Buffer.alloc(MB, ' ');

async function listening(settings = {}) {
  const club = await openCampaign();
  Object.assign(club.app.server, settings);
  const origin = await club.app.listen({ host: '127.0.0.1', port: 0 });
  return { ...club, origin, port: Number(new URL(origin).port) };
}

/** A client that reads nothing until it has sent everything, and pauses between the parts. */
async function sendSlowly(port, head, parts, pauseMs = 2) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  const answer = Promise.race([once(socket, 'error'), once(socket, 'sent')]).then(() => text(socket));
  for (const part of [`${head.join('\r\n')}\r\nHost: club\r\nConnection: close\r\n\r\n`, ...parts]) {
    await new Promise((written) => socket.write(part, written));
    await pause(pauseMs);
  }
  socket.emit('sent');
  const [, status, body] = /^HTTP\/1.1 (\d+).*?\r\n\r\n(.*)$/s.exec(await answer);
  return { status: Number(status), body: JSON.parse(body) };
}

test.each([
  ['/commands', 'ana', 1, 'That request is too large. Warmap reads 256 kB at most.'],
  ['/commands', 'organiser', 4, 'That request is too large. Warmap reads 4 MB at most.'],
  ['/stories/removals', 'ana', 1, 'Warmap reads 256 kB at most.'],
  ['/stories', 'ana', 2, 'Warmap reads 1,621 kB at most. A photo is 1 MB at most.'],
  ['/army-lists/readings', 'ana', 10, 'That file is too large. Warmap reads 10 MB at most.'],
  ['/sheets', 'organiser', 5, 'That file is too large. Warmap reads 5 MB at most.'],
  ['/saved-map', 'organiser', 3, 'Warmap reads 3 MB at most.'],
  ['/api/campaigns', 'host', 4, 'Warmap reads 4 MB at most.'],
  ['/api/imports/script', 'host', 4, 'Warmap reads 4 MB at most.'],
  ['/api/imports/map', 'host', 7, 'A saved map is 3 MB at most.'],
])('%s tells %s its limit, however the body is sent', async (route, seat, megabytes, limit) => {
  const { origin, port, url, tokens } = await listening();
  const path = route.startsWith('/api') ? route : url + route;
  const headers = { authorization: `Bearer ${tokens[seat] ?? HOST}`, 'content-type': 'application/json' };
  const head = [`POST ${path} HTTP/1.1`, ...Object.entries(headers).map((pair) => pair.join(': '))];
  // More past the limit than the sockets' buffers hold.
  const chunks = Array(megabytes + 10).fill(CHUNK);
  async function fetched(body) {
    const response = await fetch(origin + path, { method: 'POST', headers, body, duplex: 'half' });
    return { status: response.status, body: await response.json() };
  }
  const framed = chunks.map((chunk) =>
    Buffer.concat([Buffer.from('100000\r\n'), chunk, Buffer.from('\r\n')]),
  );
  const answers = await Promise.all([
    fetched(Buffer.concat(chunks)),
    fetched(Readable.from(chunks)),
    sendSlowly(port, [...head, `Content-Length: ${chunks.length * MB}`], chunks),
    sendSlowly(port, [...head, 'Transfer-Encoding: chunked'], [...framed, '0\r\n\r\n']),
  ]);
  const refusal = { status: 413, body: { code: 'too-large', message: expect.stringContaining(limit) } };
  expect(answers).toMatchObject(Array(4).fill(refusal));
});

const IMPORT = ['POST /api/imports/campaign HTTP/1.1', `Authorization: Bearer ${HOST}`];

test('an import with no room on the disk is refused before the rest of it has come', async () => {
  const { port } = await listening();
  const socket = connect(port, '127.0.0.1');
  socket.write([...IMPORT, 'Host: club', `Content-Length: ${2 ** 50}`, '', '{'].join('\r\n'));
  let answer = '';
  for await (const chunk of socket) if ((answer += chunk).endsWith('}')) break;
  expect(answer).toMatch(/^HTTP\/1.1 413.*Warmap reads [\d,]+ MB at most/s);
});

test('a wrong token is also told to a client that is still sending', async () => {
  const { port } = await listening();
  const head = [IMPORT[0], 'Authorization: Bearer wrong', `Content-Length: ${12 * MB}`];
  expect(await sendSlowly(port, head, Array(12).fill(CHUNK))).toMatchObject({ status: 401 });
});

test('an import may take longer to arrive than any other request', async () => {
  const club = await listening({ headersTimeout: 300, requestTimeout: 300, connectionsCheckingInterval: 20 });
  const file = Buffer.from(await fetchFile(club, 'export'));
  const parts = [file.subarray(0, 10), file.subarray(10, 20), file.subarray(20)];
  const head = [...IMPORT, `Content-Length: ${file.length}`];
  expect(await sendSlowly(club.port, head, parts, 200)).toMatchObject({ status: 201 });
});

test('an address that is too long is refused with its limit', async () => {
  const { origin } = await listening();
  const response = await fetch(`${origin}/api/campaigns/${'a'.repeat(20_000)}`);
  expect([response.status, (await response.json()).message]).toEqual([
    431,
    expect.stringContaining('16 kB of them at most'),
  ]);
});
