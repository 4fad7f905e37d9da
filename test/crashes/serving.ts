import { HOST } from '../server/club.ts';
import { warmap } from '../cli/warmap.ts';

/** The built server, once it listens. */
export async function serve(data, ...flags) {
  const process = warmap(['serve', '--port', '0', '--data', data, ...flags], { WARMAP_HOST_TOKEN: HOST });
  const stdout = await process.printed('Campaigns are kept in');
  const [origin] = /http\S+/.exec(stdout);
  async function ask(path, token, body?) {
    const response = await fetch(origin + path, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }
  return { ...process, stdout, origin, ask };
}
