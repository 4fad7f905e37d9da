import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { writeCsv } from '../../lists/sheets/csv.ts';
import type { SheetPreview } from '../../lists/sheets/intake.ts';
import { SHEET_LIMITS } from '../../lists/sheets/limits.ts';
import { readSheets } from '../../lists/sheets/read-sheets.ts';
import { tableOf } from '../../lists/sheets/tables.ts';
import { DATE_ORDERS, EXPORTS, type Export } from '../../lists/sheets/words.ts';
import { campaignParams, fingerprintOf, holderOf, holders, mintOf } from '../access.ts';
import { failures, issuedSchema } from '../api.ts';
import { parsed } from '../errors.ts';
import { takingFiles } from '../routes/files.ts';
import { BEARER, idempotent, type Routes } from '../routes/route.ts';
import { importSheets, previewSheets, type Delivery } from './importing.ts';

const ordering = z.object({
  dates: z.enum(DATE_ORDERS).optional().describe('How a date such as 03/04/2027 is meant.'),
});

const place = z.object({ sheet: z.string().nullable(), row: z.int() });
const findings = z.array(place.extend({ text: z.string(), known: z.boolean() }));
const previewSchema = z.object({
  players: findings,
  results: findings,
  problems: z.array(place.extend({ text: z.string() })),
  question: place
    .extend({ value: z.string(), readings: z.record(z.enum(DATE_ORDERS), z.string()) })
    .nullable(),
  passedOver: z.array(z.string()),
  winners: z.array(z.string()),
}) satisfies z.ZodType<SheetPreview>;

async function deliveryOf(request: FastifyRequest): Promise<Delivery> {
  const { dates } = parsed(ordering, request.query);
  const file = request.body instanceof Uint8Array ? request.body : new Uint8Array();
  return { id: holderOf(request).id, sheets: await readSheets(file), dates };
}

export const sheetRoutes: Routes = (app, campaigns) => {
  app.get<{ Params: { table: Export } }>(
    '/api/campaigns/:id/sheets/:table.csv',
    {
      config: { costly: true },
      onRequest: holders(campaigns.store),
      schema: {
        summary: 'The standings, the results, or a template to fill in, as CSV.',
        security: BEARER,
        params: campaignParams.extend({ table: z.enum(EXPORTS) }),
        response: failures,
      },
    },
    async (request, reply) => {
      const { id } = holderOf(request);
      const { table } = request.params;
      const campaign = await campaigns.load(id);
      const rows = await tableOf(campaign, table, () =>
        campaigns.store.entries(id, 1, campaign.latest.number),
      );
      return reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', `attachment; filename="${table}.csv"`)
        .send(writeCsv(rows));
    },
  );
  takingFiles(app, SHEET_LIMITS.fileBytes, (scope) => importRoutes(scope, campaigns));
};

const importRoutes: Routes = (app, campaigns) => {
  const onRequest = holders(campaigns.store, 'organiser');
  const shared = { security: BEARER, params: campaignParams, querystring: ordering };

  app.post(
    '/api/campaigns/:id/sheets/preview',
    {
      config: { costly: true },
      onRequest,
      schema: {
        summary:
          'What a CSV or xlsx file, sent as the body, would bring in. Nothing is stored. For the organiser.',
        response: { 200: previewSchema, ...failures },
        ...shared,
      },
    },
    async (request) => previewSheets(campaigns, await deliveryOf(request)),
  );

  app.post(
    '/api/campaigns/:id/sheets',
    {
      config: { costly: true },
      onRequest,
      schema: {
        summary:
          'Bring in all of that file, or none of it. Answers with the new players’ tokens. For the organiser.',
        headers: idempotent(1),
        response: {
          200: z.object({ links: z.array(issuedSchema.extend({ name: z.string() })) }),
          ...failures,
        },
        ...shared,
      },
    },
    async (request) =>
      importSheets(
        campaigns,
        await deliveryOf(request),
        mintOf(request),
        fingerprintOf(request, holderOf(request).link),
      ),
  );
};
