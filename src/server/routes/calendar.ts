import ical from 'ical-generator';
import { z } from 'zod';
import type { Campaign } from '../../engine/campaign.ts';
import { appointments } from '../../engine/club/timetable/appointments.ts';
import { HOUR } from '../../engine/club/timetable/time.ts';
import { refuse } from '../../engine/refusal.ts';
import { seatOf, type Seat } from '../../engine/seat.ts';
import { bearerOf, campaignParams, holderOf, holders } from '../access.ts';
import { failures } from '../api.ts';
import { HttpError } from '../errors.ts';
import { calendarKeyOf, hashOf } from '../secrets.ts';
import { BEARER, type Routes } from './route.ts';

const REFRESH_SECONDS = 60 * 60;

const addressSchema = z.object({ path: z.string().describe('It carries its own key, and needs no token.') });
export type CalendarAddress = z.output<typeof addressSchema>;

const feedParams = campaignParams.extend({ key: z.string().describe('The calendar’s own key.') });

function feed(id: string, campaign: Campaign, seat: Seat, now: string): string {
  return ical({
    name: campaign.name,
    prodId: { company: 'Warmap', product: 'Warmap' },
    ttl: REFRESH_SECONDS,
    events: appointments(campaign.club.timetable, campaign, seat, now).map((one) => ({
      id: `${hashOf(`${id} ${one.id}`)}@warmap`,
      summary: one.title,
      description: campaign.name,
      start: new Date(one.start),
      ...(one.hours > 0 && { end: new Date(one.start + one.hours * HOUR) }),
      stamp: new Date(now),
      sequence: campaign.latest.number,
    })),
  }).toString();
}

/** Calendar apps send no header, so a feed's address holds a key that opens nothing else. */
export const calendarRoutes: Routes = (app, campaigns) => {
  app.get(
    '/api/campaigns/:id/calendar',
    {
      onRequest: holders(campaigns.store, 'player', 'organiser'),
      schema: {
        summary: 'The address of the holder’s calendar feed. It works for as long as the holder’s link does.',
        security: BEARER,
        params: campaignParams,
        response: { 200: addressSchema, ...failures },
      },
    },
    (request): CalendarAddress => ({
      path: `/api/campaigns/${holderOf(request).id}/calendar/${calendarKeyOf(hashOf(bearerOf(request)))}/warmap.ics`,
    }),
  );

  app.get<{ Params: z.output<typeof feedParams> }>(
    '/api/campaigns/:id/calendar/:key/warmap.ics',
    {
      schema: {
        summary: 'One seat’s deadlines and dated battles, as iCalendar.',
        params: feedParams,
        response: { 200: z.string(), ...failures },
      },
    },
    async ({ params: { id, key } }, reply) => {
      const links = await campaigns.store.links(id);
      // Hashes are compared, so that the time taken says nothing of a key.
      const link = links.find(({ tokenHash }) => hashOf(calendarKeyOf(tokenHash)) === hashOf(key));
      if (!link)
        throw new HttpError(404, refuse('not-found', 'This calendar does not exist, or no longer does.'));
      const text = feed(id, await campaigns.load(id), seatOf(link.seat), campaigns.clock());
      return reply.type('text/calendar; charset=utf-8').send(text);
    },
  );
};
