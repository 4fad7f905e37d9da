import type { FastifyError, FastifyInstance } from 'fastify';
import { refuse, type Refusal } from '../../engine/refusal.ts';
import { figure } from '../../engine/words.ts';
import { MEGABYTE } from '../../lists/limits.ts';
import { answerError } from '../errors.ts';

export function tooLarge(mostBytes: number): Refusal {
  return refuse(
    'too-large',
    `That file is too large. Warmap reads ${figure(mostBytes / MEGABYTE)} MB at most.`,
  );
}

/** Adds routes whose body is a file as it is, whatever type the sender calls it. */
export function takingFiles(
  app: FastifyInstance,
  mostBytes: number,
  add: (scope: FastifyInstance) => void,
): void {
  void app.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: mostBytes }, (_request, body, parsed) =>
      parsed(null, body),
    );
    scope.setErrorHandler((error: FastifyError, request, reply) => {
      if (error.statusCode === 413) void reply.code(413).send(tooLarge(mostBytes));
      else answerError(error, request, reply);
    });
    add(scope);
    done();
  });
}
