import { EventSourceParserStream } from 'eventsource-parser/stream';
import { openCampaign } from './club.ts';

/** A campaign on a server that listens, so that its live updates can be followed. */
export async function openLive(changes = {}) {
  const campaign = await openCampaign(changes);
  const origin = await campaign.app.listen({ host: '127.0.0.1', port: 0 });
  const open = (seat, method = 'GET', query = '') =>
    fetch(`${origin}${campaign.url}/live${query}`, {
      method,
      headers: { authorization: `Bearer ${campaign.tokens[seat]}` },
    });

  /** Gives a function that awaits the seat's next view, or null once the stream has ended. */
  async function follow(seat, query = '') {
    const { body } = await open(seat, 'GET', query);
    const events = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
    const reader = events.getReader();
    return async function next() {
      const { done, value } = await reader.read();
      if (done) return null;
      return value.event === 'view' ? JSON.parse(value.data) : next();
    };
  }
  return { ...campaign, open, follow };
}
