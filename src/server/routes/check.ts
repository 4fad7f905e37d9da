import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { hostOnly } from '../access.ts';
import { failures } from '../api.ts';
import type { Campaigns } from '../campaigns.ts';
import { checkCampaigns, checkedSchema } from '../check.ts';
import { BEARER } from './route.ts';

export function checkRoutes(app: FastifyInstance, campaigns: Campaigns, hostToken: string): void {
  app.get(
    '/api/check',
    {
      onRequest: hostOnly(hostToken),
      schema: {
        summary: 'Fold every campaign from its log, and compare it with what is cached. For the host.',
        security: BEARER,
        response: { 200: z.array(checkedSchema), ...failures },
      },
    },
    () => checkCampaigns(campaigns),
  );
}
