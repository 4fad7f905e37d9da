import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export const SECRET = 'theSampleSecretOfTheWebhook';

/** Stands in for Discord and Slack on loopback. It gives the `answers` in turn, and then accepts everything. */
export async function mockService() {
  const requests = [];
  const answers = [];
  const server = createServer(async (request, response) => {
    const type = request.headers['content-type'];
    const received = new Response(await buffer(request), { headers: { 'content-type': type } });
    const form = type.startsWith('multipart/') ? await received.formData() : undefined;
    const payload = form ? JSON.parse(form.get('payload_json') as string) : await received.json();
    requests.push({ url: request.url, headers: request.headers, payload, file: form?.get('files[0]') });

    const next = answers.shift() ?? {};
    const { status = 200, headers = {}, body = 'ok', cut } = typeof next === 'function' ? await next() : next;
    if (cut) request.socket.destroy();
    else response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    discord: `${origin}/api/webhooks/123456789012345678/${SECRET}`,
    slack: `${origin}/services/T0SAMPLE/B0SAMPLE/${SECRET}`,
    requests,
    answers,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
