import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import sharp from 'sharp';
import { ARRANGE, HOST, openCampaign, openServer } from './club.ts';

export const JPEG = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
  .jpeg()
  .toBuffer();

/** A server, and every route that it has, as in `GET /api/health`. HEAD shares the guard of its GET. */
export async function openWithRoutes(settings = {}) {
  const routes = new Set<string>();
  const listen = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => {
      for (const one of [method].flat()) routes.add(`${one === 'HEAD' ? 'GET' : one} ${url}`);
    });
  subscribe('fastify.initialization', listen);
  const server = await openServer(settings).finally(() => unsubscribe('fastify.initialization', listen));
  await server.app.ready();
  return { ...server, routes: [...routes].sort() };
}

/** Everybody who might send a request about a campaign. */
export const ROLES = [
  'nobody',
  'host',
  'organiser',
  'second organiser',
  'player',
  'other player',
  'invitation',
  'spectator',
  'ended link',
  'foreign organiser',
  'foreign player',
];

/** A campaign with a token for each of the ROLES. The player is Ana, and the other is Bo. */
export async function withRoles(server, script = {}) {
  server.foreign ??= (await openCampaign({}, server)).tokens;
  const campaign = await openCampaign(script, server);
  const { post, url, tokens } = campaign;
  const issue = async (path, body) => (await post(`${url}/${path}`, tokens.organiser, body)).body.token;
  const byRole = {
    nobody: undefined,
    host: HOST,
    organiser: tokens.organiser,
    'second organiser': await issue('organisers', { name: 'Di' }),
    player: await issue('links', { seat: 'ana' }),
    'other player': tokens.bo,
    invitation: tokens.invitation,
    spectator: tokens.spectator,
    'ended link': tokens.ana,
    'foreign organiser': server.foreign.organiser,
    'foreign player': server.foreign.ana,
  };
  return { ...campaign, id: url.split('/').at(-1), byRole };
}

/** The same, once Ana has beaten Cy and told the story, with something at each of its routes. */
export async function furnished(server) {
  const steps = [
    { by: 'organiser', ...ARRANGE, players: ['ana', 'cy'] },
    { by: 'organiser', do: 'report', battle: 'b1', winner: 'ana' },
  ];
  const campaign = await withRoles(server, { steps });
  const { get, post, give, url, id, byRole } = campaign;
  await post(`${url}/stories`, byRole.player, { battle: 'b1', text: 'Won.', photo: JPEG.toString('base64') });
  await give('organiser', { do: 'publish-bulletin' });
  const { bulletin } = (await get(`${url}/bulletins/1`, byRole.spectator)).body;
  const keyed = {
    '/api/pictures/:key.png': bulletin.picture,
    '/api/photos/:key.jpg': bulletin.stories[0].photo,
    '/api/campaigns/:id/calendar/:key/warmap.ics': (await get(`${url}/calendar`, byRole.player)).body.path,
  };
  const params = { id, number: 1, battle: 'b1', player: 'ana', table: 'standings' };
  return {
    ...campaign,
    keyed,
    /** The request that reaches a route, less its headers and body. */
    at(route) {
      const [method, pattern] = route.split(' ');
      const address =
        keyed[pattern] ?? pattern.replace('*', '').replace(/:(\w+)/g, (_, name) => params[name]);
      return { method, url: address };
    },
    /** All that is stored of it, and which campaigns there are. */
    async stored() {
      const { store } = server.campaigns;
      return [
        await store.entries(id, 1),
        await store.links(id),
        await store.webhooks.of(id),
        await store.campaigns(),
      ];
    },
  };
}

export const bearing = (token) => (token ? { authorization: `Bearer ${token}` } : {});
