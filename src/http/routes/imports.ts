import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { z } from 'zod';
import { nameField } from '../../engine/validation/fields.ts';
import { LIMITS } from '../../engine/vocabulary/limits.ts';
import { failures, handoutSchema, logSchema, type Log } from '../../service/answers.ts';
import type { Campaigns } from '../../service/campaigns.ts';
import { importFile } from '../../service/files/importing.ts';
import {
  beginningOnMap,
  firstEntries,
  logOfScriptFile,
  onSavedMap,
  settings,
  type Settings,
} from '../../service/first-log.ts';
import { handOut, type Beginning } from '../../service/founding.ts';
import { BODY_BYTES, MAP_BYTES } from '../../service/vocabulary/limits.ts';
import { sizeInWords } from '../../util/text.ts';
import { hostOnly, idempotencyOf } from '../access.ts';
import { takingFiles, takingStreams } from '../bodies.ts';
import { BEARER, idempotent } from '../route.ts';
import { textOf, withUpload } from '../upload.ts';

const naming = z.object({ name: nameField.optional().describe('In place of the script’s own.') });

/** A map's text can double when it is quoted in JSON. */
const WITH_MAP = {
  bodyLimit: 2 * MAP_BYTES + BODY_BYTES,
  config: { sizeAdvice: `A saved map is ${sizeInWords(MAP_BYTES)} at most.` },
};

/** The ways in which the host makes a campaign from a file, or tries its settings first. */
export function importRoutes(app: FastifyInstance, campaigns: Campaigns, hostToken: string): void {
  const { ruleSets } = campaigns;
  const route = (schema: object): RouteShorthandOptions => ({
    onRequest: hostOnly(hostToken),
    schema: {
      security: BEARER,
      headers: idempotent(1),
      response: { 201: handoutSchema, ...failures },
      ...schema,
    },
  });
  const begin = async (
    request: FastifyRequest,
    reply: FastifyReply,
    beginning: Beginning,
  ): Promise<FastifyReply> =>
    reply.code(201).send(await handOut(campaigns, beginning, idempotencyOf(request)));

  takingStreams(app, (scope) => {
    scope.post(
      '/api/imports/campaign',
      route({ summary: 'Import the exported campaign that is the body, as JSON or a zip. For the host.' }),
      async (request, reply) => {
        const handout = await withUpload(request, (file, hash) =>
          importFile(file, { ruleSets, now: campaigns.clock() }, (beginning) =>
            handOut(campaigns, beginning, idempotencyOf(request, hash)),
          ),
        );
        return reply.code(201).send(handout);
      },
    );
  });

  takingFiles(app, LIMITS.scriptBytes, (scope) => {
    scope.post<{ Querystring: z.output<typeof naming> }>(
      '/api/imports/script',
      route({
        summary:
          'Make a campaign from the script that is the body, in YAML or JSON. A refusal names the line. For the host.',
        querystring: naming,
      }),
      (request, reply) =>
        begin(request, reply, { log: logOfScriptFile(textOf(request), ruleSets, request.query.name) }),
    );
  });

  app.post<{ Body: z.output<typeof onSavedMap> }>(
    '/api/imports/map',
    {
      ...route({ summary: 'Make a campaign on a saved map. For the host.', body: onSavedMap }),
      ...WITH_MAP,
    },
    async (request, reply) =>
      begin(request, reply, await beginningOnMap(request.body, ruleSets, campaigns.clock())),
  );

  app.post<{ Body: Settings }>(
    '/api/trial-log',
    {
      onRequest: hostOnly(hostToken),
      ...WITH_MAP,
      schema: {
        summary: 'The log that a campaign would start with, for a forecast. Nothing is stored. For the host.',
        security: BEARER,
        body: settings,
        response: { 200: logSchema, ...failures },
      },
    },
    (request): Log => ({ entries: firstEntries({ ...request.body, name: 'Trial' }, ruleSets) }),
  );
}
