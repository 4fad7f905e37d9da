// A page's live stream, which notes when each view has arrived in full.
import { EventEmitter, once } from 'node:events';
import { get } from 'node:http';
import { performance } from 'node:perf_hooks';
import { createParser } from 'eventsource-parser';

/** Reads a view's version without parsing the rest. */
export const versionOf = (view) => Number(/"version":(\d+)/.exec(view)[1]);

/** Resolves once the first view is in. `arrivalOf` gives the time at which the screen first showed a version. */
export async function openScreen({ port }, campaign, token) {
  const path = `/api/campaigns/${campaign}/live`;
  const headers = { authorization: `Bearer ${token}`, accept: 'text/event-stream' };
  const [stream] = await once(get({ host: '127.0.0.1', port, path, headers, agent: false }), 'response');
  if (stream.statusCode !== 200) throw new Error(`A live stream got ${stream.statusCode}.`);

  const arrivals = [];
  const views = new EventEmitter();
  const parser = createParser({
    onEvent({ event, data }) {
      if (event !== 'view') return;
      arrivals.push({ version: versionOf(data), at: performance.now() });
      views.emit('view');
    },
  });
  stream.setEncoding('latin1').on('data', (text) => parser.feed(text));

  async function arrivalOf(wanted) {
    while (!(arrivals.at(-1)?.version >= wanted)) await once(views, 'view');
    return arrivals.find(({ version }) => version >= wanted).at;
  }
  await arrivalOf(1);
  return { arrivalOf, close: () => stream.destroy() };
}
