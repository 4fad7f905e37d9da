import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { refuse } from '../engine/refusal.ts';

/** Serves the built web app. Its router answers for every address that is no file and no part of the API. */
export async function servePages(app: FastifyInstance, root: string): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    cacheControl: false,
    setHeaders(response, path) {
      // The bundler names each asset by its content.
      response.setHeader(
        'cache-control',
        path.endsWith('.html') ? 'no-cache' : 'max-age=31536000, immutable',
      );
    },
  });
  app.setNotFoundHandler((request, reply) =>
    request.method === 'GET' && !/^\/(api|assets)\//.test(request.url)
      ? reply.sendFile('index.html')
      : reply.code(404).send(refuse('not-found', 'There is nothing at this address.')),
  );
}
