import { spawn } from 'node:child_process';
import { once } from 'node:events';
import process from 'node:process';
import { createInterface } from 'node:readline';

const HOST_TOKEN = 'the-soaks-host';

function warmap(...args) {
  return spawn(process.execPath, ['dist/cli/main.js', ...args], {
    env: { ...process.env, WARMAP_HOST_TOKEN: HOST_TOKEN },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

/** Starts the built server on a free port of the loopback address. */
export async function startServer(data) {
  const child = warmap('serve', '--port', '0', '--data', data, '--no-rate-limit');
  const ended = once(child, 'close');
  const origin = await new Promise((resolve, reject) => {
    createInterface(child.stdout).once('line', (line) => resolve(/http\S+/.exec(line)?.[0]));
    ended.then(() => reject(new Error('The server did not start.')));
  });
  return {
    origin,
    /** Gives the body of a success. Throws a TypeError if no answer comes, and an Error for any other answer. */
    async ask(path, { token = HOST_TOKEN, body, key } = {}) {
      const response = await globalThis.fetch(`${origin}/api${path}`, {
        method: body ? 'POST' : 'GET',
        headers: {
          authorization: `Bearer ${token}`,
          'content-type': 'application/json',
          ...(key && { 'idempotency-key': key }),
        },
        body: JSON.stringify(body),
      });
      const answer = await response.json();
      if (!response.ok) throw new Error(`${path} answered ${response.status}: ${answer.message}`);
      return answer;
    },
    stop(signal) {
      child.kill(signal);
      return ended;
    },
  };
}

/** What `warmap check` prints if it fails, as a list of one. Empty if it passes. */
export async function check(...flags) {
  const child = warmap('check', ...flags);
  const [output, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
  return code === 0 ? [] : [`warmap check failed: ${output.join('')}`];
}
