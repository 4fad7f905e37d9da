import { JSON_BODY, secondsIn, type Message, type Parcel, type Service } from './service.ts';
import { defused, escapedWithin } from './text.ts';

/** A message holds 2,000 characters: these, the marks round the title, and a link. */
const ROOM = { title: 200, body: 1500 };
const LARGEST_FILE = 10 * 1024 * 1024;
const SUPPRESS_EMBEDS = 1 << 2;

const PATH = /^\/api(?:\/v\d{1,2})?(\/webhooks\/\d{17,20}\/[\w-]{1,200})\/?$/;
const QUERY = /^(\?thread_id=\d{17,20})?$/;

/** A backslash makes any punctuation plain. A colon or a slash can make a link or an emoji of bare text. */
function escape(text: string): string {
  return defused(text)
    .replace(/[\\*_~`|<>[\]#/]|:(?! )/g, '\\$&')
    .replace(/^(\s*\d*)([-+.)])/, '$1\\$2');
}

async function pack({ title, body, link, picture }: Message): Promise<Parcel> {
  const heading = `**${escapedWithin(ROOM.title, title, escape)}**`;
  const payload = {
    content: [heading, body, ...(link === undefined ? [] : [`<${link}>`])].join('\n'),
    allowed_mentions: { parse: [] },
    flags: SUPPRESS_EMBEDS,
  };
  // Without `wait`, a message that Discord fails to save is answered as a success.
  const query = { wait: 'true' };
  const agent = { 'user-agent': 'DiscordBot (warmap, 1)' };
  const png = await picture?.png();
  if (!png || png.length > LARGEST_FILE)
    return { query, headers: { ...agent, ...JSON_BODY }, body: JSON.stringify(payload), pictured: false };

  const attachment = { id: 0, filename: 'map.png', description: 'The map, with its changes marked' };
  const form = new FormData();
  form.set('payload_json', JSON.stringify({ ...payload, attachments: [attachment] }));
  form.set('files[0]', new Blob([new Uint8Array(png)], { type: 'image/png' }), attachment.filename);
  return { query, headers: agent, body: form, pictured: true };
}

function limitIn(body: string): { retry_after?: unknown; global?: unknown } {
  try {
    return { ...(JSON.parse(body) as object) };
  } catch {
    // The proxy in front of Discord answers in HTML.
    return {};
  }
}

const DEAD: Readonly<Record<number, string>> = {
  401: 'Discord does not accept this address. It may have been copied in part.',
  403: 'Discord does not let this webhook post.',
  404: 'Discord has no such webhook. It may have been deleted.',
};

export const discord: Service = {
  name: 'Discord',
  origins: ['discord.com', 'ptb.discord.com', 'canary.discord.com', 'discordapp.com'].map(
    (host) => `https://${host}`,
  ),
  endpoint({ pathname, search }) {
    const webhook = PATH.exec(pathname)?.[1];
    // With no version named, Discord has given `retry_after` in milliseconds.
    return webhook !== undefined && QUERY.test(search) ? `/api/v10${webhook}${search}` : undefined;
  },
  room: ROOM.body,
  escape,
  // Each reader sees it in their own time zone.
  instant: (at) => `<t:${Math.floor(Date.parse(at) / 1000)}:F>`,
  pack,
  pause({ headers, body }) {
    const { retry_after: retryAfter, global } = limitIn(body);
    const spent = headers.get('x-ratelimit-remaining') === '0';
    return {
      seconds: Math.max(
        typeof retryAfter === 'number' ? retryAfter : 0,
        secondsIn(headers, 'retry-after'),
        spent ? secondsIn(headers, 'x-ratelimit-reset-after') : 0,
      ),
      scope: global === true || headers.has('x-ratelimit-global') ? 'service' : 'address',
    };
  },
  dead: ({ status }) => DEAD[status],
};
