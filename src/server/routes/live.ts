import type { Campaign } from '../../engine/campaign.ts';
import { seatRefusal } from '../../engine/submit.ts';
import { campaignParams, countStream, holderOf, holders } from '../access.ts';
import { PING_SECONDS } from '../limits.ts';
import { presentView, requireSeat } from '../views.ts';
import { BEARER, looking, type Looking, type Routes } from './route.ts';

export const liveRoutes: Routes = (app, campaigns) => {
  app.get<{ Querystring: Looking }>(
    '/api/campaigns/:id/live',
    {
      sse: 'only',
      // A HEAD would wait for the end of the stream.
      exposeHeadRoute: false,
      onRequest: [holders(campaigns.store), countStream],
      preHandler: async (request) => {
        const { id, seat } = holderOf(request);
        requireSeat(await campaigns.load(id), request.query.as ?? seat, request.query.for);
      },
      schema: {
        summary:
          'Server-sent events: the holder’s whole `view` now and after each change, and a `ping` between.',
        security: BEARER,
        params: campaignParams,
        querystring: looking,
      },
    },
    async (request, { sse }) => {
      const { id, seat, link } = holderOf(request);
      const send = (event: string, data: object): void => {
        // A stream that cannot be written to is closed, and its page reconnects.
        if (sse.isConnected) sse.send({ event, data }).catch(() => sse.close());
      };
      let sent = 0;
      const changed = (campaign: Campaign): void => {
        if (campaign.latest.number <= sent || !sse.isConnected) return;
        sent = campaign.latest.number;
        // A rewind can unseat the player for whom the organiser acts.
        if (seatRefusal(campaign, seat, request.query.for)) sse.close();
        else send('view', presentView(campaign, request.query.as ?? seat, request.query.for));
      };
      const linksEnded = (ended: string): void => {
        if (ended === link) sse.close();
      };

      if (!sse.isConnected) return;
      sse.keepAlive();
      const stopWatching = campaigns.watch(id, { changed, linksEnded });
      const pings = setInterval(() => send('ping', {}), PING_SECONDS * 1000);
      sse.onClose(() => {
        stopWatching();
        clearInterval(pings);
      });
      changed(await campaigns.load(id));
    },
  );
};
