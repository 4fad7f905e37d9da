import type { FastifyRequest } from 'fastify';
import { decodeText } from '../../lists/decode-text.ts';

/** The text of the file that a route of `takingFiles` was sent. An empty file arrives as no body at all. */
export function textOf({ body }: FastifyRequest): string {
  return Buffer.isBuffer(body) ? decodeText(body) : '';
}
