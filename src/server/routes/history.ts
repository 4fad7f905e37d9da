import { z } from 'zod';
import { summaryOf, type Summary } from '../../engine/history/summary.ts';
import { campaignAt, type Moment } from '../../engine/history/timeline.ts';
import { refuse } from '../../engine/refusal.ts';
import { SPECTATOR } from '../../engine/seat.ts';
import { campaignParams, holderOf, holders } from '../access.ts';
import { failures, viewSchema } from '../api.ts';
import { HttpError } from '../errors.ts';
import { Timelines } from '../timelines.ts';
import { presentView } from '../views.ts';
import { BEARER, type Routes } from './route.ts';

const instant = z.string().nullable();

const summarySchema = z.object({
  unit: z.string().describe('What the counts are of.'),
  rounds: z.array(z.int()).describe('The round that each count closes. The first stands for the start.'),
  holders: z
    .array(z.object({ id: z.string(), name: z.string(), counts: z.array(z.int()), wins: z.int() }))
    .describe('Players or sides, in order of standing.'),
  battles: z.int(),
  dice: z.int(),
  began: instant,
  changed: instant,
  previous: z.int().nullable().describe('The number of the moment before the last.'),
  verdict: z.object({ reason: z.string(), clause: z.string() }).nullable(),
  honours: z.array(z.object({ title: z.string(), to: z.array(z.string()), deed: z.string() })),
}) satisfies z.ZodType<Summary>;

const momentSchema = z.object({
  number: z.int(),
  round: z.int(),
  at: instant,
  caption: z.string(),
}) satisfies z.ZodType<Moment>;

/** A campaign's past. Every seat is told it as a spectator is, and without what has been taken back. */
export const historyRoutes: Routes = (app, campaigns) => {
  const timelines = new Timelines(campaigns);
  const onRequest = holders(campaigns.store);
  const shared = { security: BEARER, params: campaignParams };

  app.get(
    '/api/campaigns/:id/history',
    {
      onRequest,
      schema: {
        summary: 'Territory round by round, the campaign in numbers, and honours.',
        response: { 200: summarySchema, ...failures },
        ...shared,
      },
    },
    async (request) => summaryOf(await timelines.load(holderOf(request).id)),
  );

  app.get(
    '/api/campaigns/:id/history/moments',
    {
      onRequest,
      schema: {
        summary: 'The entries that changed the board, brought a result or ended the campaign. Oldest first.',
        response: { 200: z.object({ moments: z.array(momentSchema) }), ...failures },
        ...shared,
      },
    },
    async (request) => ({ moments: (await timelines.load(holderOf(request).id)).moments }),
  );

  app.get<{ Params: { number: number } }>(
    '/api/campaigns/:id/history/moments/:number',
    {
      onRequest,
      schema: {
        summary: 'The view that a spectator had at a moment.',
        response: { 200: viewSchema, ...failures },
        ...shared,
        params: campaignParams.extend({ number: z.coerce.number().int().min(1) }),
      },
    },
    async (request) => {
      const { id } = holderOf(request);
      const { number } = request.params;
      const timeline = await timelines.load(id);
      const moment = timeline.moments.find((one) => one.number === number);
      if (!moment) {
        const why = `Entry ${number} is no moment of this campaign’s history. It may have been taken back.`;
        throw new HttpError(404, refuse('not-found', why));
      }
      const then = await campaignAt(timeline, moment, (first, last) =>
        campaigns.store.entries(id, first, last),
      );
      return presentView(then, SPECTATOR);
    },
  );
};
