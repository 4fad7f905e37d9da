import { EventSourceParserStream } from 'eventsource-parser/stream';
import { openCampaign } from './club.ts';

/** Gives a function that awaits a stream's next view, or null once the stream has ended. */
export function viewsOf({ body }) {
  const events = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  const reader = events.getReader();
  return async function next() {
    const { done, value } = await reader.read();
    if (done) return null;
    return value.event === 'view' ? JSON.parse(value.data) : next();
  };
}

/** A campaign on a server that listens, so that its live updates can be followed. */
export async function openLive(changes = {}) {
  const campaign = await openCampaign(changes);
  const origin = await campaign.app.listen({ host: '127.0.0.1', port: 0 });
  const open = (seat, method = 'GET', query = '') =>
    fetch(`${origin}${campaign.url}/live${query}`, {
      method,
      headers: { authorization: `Bearer ${campaign.tokens[seat]}` },
    });

  const follow = async (seat, query = '') => viewsOf(await open(seat, 'GET', query));
  return { ...campaign, open, follow };
}
