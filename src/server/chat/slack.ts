import { JSON_BODY, secondsIn, type Message, type Parcel, type Service } from './service.ts';
import { defused, escapedWithin } from './text.ts';

/** Of a header block, and of a section's text. */
const ROOM = { title: 150, body: 3000 };
const SECONDS_BETWEEN_MESSAGES = 1;

const PATH = /^\/services\/[A-Z\d]{1,30}\/[A-Z\d]{1,30}\/[A-Za-z\d]{1,200}$/;

function escape(text: string): string {
  return defused(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function plain(text: string): object {
  return { type: 'plain_text', text, emoji: false };
}

/** A webhook takes no upload, so Slack is told where to fetch the picture. */
function pack({ title, body, link, picture }: Message): Promise<Parcel> {
  const blocks: object[] = [
    { type: 'header', text: plain(escapedWithin(ROOM.title, title, escape)) },
    { type: 'section', text: plain(body) },
  ];
  const url = picture?.url;
  if (url !== undefined)
    blocks.push({ type: 'image', image_url: url, alt_text: 'The map, with its changes marked' });
  if (link !== undefined)
    blocks.push({ type: 'context', elements: [{ type: 'mrkdwn', text: `<${link}|Open the campaign>` }] });
  // Beside blocks, `text` is only what a notification shows.
  const payload = { text: body, mrkdwn: false, unfurl_links: false, unfurl_media: false, blocks };
  return Promise.resolve({ headers: JSON_BODY, body: JSON.stringify(payload), pictured: url !== undefined });
}

const REASONS = new Map([
  ['channel_is_archived', 'The Slack channel has been archived.'],
  ['channel_not_found', 'The Slack channel no longer exists.'],
  ['action_prohibited', 'An admin of the Slack workspace has restricted this webhook.'],
]);
const DEAD = [401, 403, 404, 410];

export const slack: Service = {
  name: 'Slack',
  origins: ['https://hooks.slack.com'],
  endpoint: ({ pathname, search }) => (PATH.test(pathname) && search === '' ? pathname : undefined),
  room: ROOM.body,
  escape,
  // Slack words an instant for each reader only in formatted text.
  instant: (at, timeZone) =>
    new Date(at).toLocaleString('en-GB', {
      weekday: 'long',
      day: 'numeric',
      month: 'long',
      hour: '2-digit',
      minute: '2-digit',
      timeZoneName: 'short',
      timeZone,
    }),
  pack,
  pause: ({ headers }) => ({
    seconds: Math.max(SECONDS_BETWEEN_MESSAGES, secondsIn(headers, 'retry-after')),
    scope: 'address',
  }),
  dead: ({ status, body }) =>
    DEAD.includes(status)
      ? (REASONS.get(body.trim()) ?? 'Slack does not accept this webhook. It may have been removed.')
      : undefined,
};
