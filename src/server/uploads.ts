import type { FastifyInstance, FastifyRequest } from 'fastify';
import { malformed } from './errors.ts';

/** Adds routes whose body is a file, under whatever content type it is sent. */
export function withUploads(app: FastifyInstance, addRoutes: (scope: FastifyInstance) => void): void {
  void app.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) => parsed(null, body));
    addRoutes(scope);
    done();
  });
}

export function fileOf({ body }: FastifyRequest): Uint8Array {
  if (body instanceof Uint8Array) return body;
  throw malformed([{ path: [], message: 'Send the file as the body of the request' }]);
}
