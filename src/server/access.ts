import { timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { FORBIDDEN, refuse } from '../engine/refusal.ts';
import { ORGANISER, roleOf, seatOf, type LinkHolder, type Role, type Seat } from '../engine/seat.ts';
import type { Fingerprint, Store } from '../store/store.ts';
import { HttpError, parsed, refused } from './errors.ts';
import { freshMint, hashOf, repeatableMint, type Mint } from './secrets.ts';

/** Whoever has shown one of a campaign's tokens. */
export interface Holder {
  readonly id: string;
  readonly seat: Seat;
  readonly link: LinkHolder;
}

export const HOLDER = 'holder';

type Guard = (request: FastifyRequest) => Promise<void>;

export function bearerOf({ headers }: FastifyRequest): string {
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  if (token === undefined)
    throw new HttpError(401, refuse('no-token', 'Send a token as “Authorization: Bearer …”.'));
  return token;
}

export function hostOnly(hostToken: string): Guard {
  const digest = (token: string): Buffer => Buffer.from(hashOf(token));
  const wrong = refuse(
    'wrong-token',
    'That is not the host’s link. Use the one that Warmap printed when it last started.',
  );
  return (request) =>
    timingSafeEqual(digest(bearerOf(request)), digest(hostToken))
      ? Promise.resolve()
      : Promise.reject(new HttpError(401, wrong));
}

const ROLE_WORDS: Readonly<Record<Role, string>> = {
  organiser: 'the organiser',
  player: 'a player',
  invitation: 'an invitation',
  spectator: 'a spectator',
};

/** Admits the holders of the campaign's tokens: of these roles, or of any if none is named. */
export function holders(store: Store, ...roles: Role[]): Guard {
  return async (request) => {
    const { id } = parsed(campaignParams, request.params);
    const link = await store.seatOf(id, hashOf(bearerOf(request)));
    // An unknown campaign and a wrong token get one answer, so that ids cannot be probed.
    if (link === undefined) {
      throw new HttpError(
        401,
        refuse('wrong-token', 'This link does not work, or no longer does. Ask the organiser for a new one.'),
      );
    }
    const seat = seatOf(link);
    if (roles.length > 0 && !roles.includes(roleOf(seat))) {
      throw refused(
        refuse(FORBIDDEN, `That needs the link of ${roles.map((role) => ROLE_WORDS[role]).join(' or ')}.`),
      );
    }
    request.setDecorator<Holder>(HOLDER, { id, seat, link });
  };
}

export const campaignParams = z.object({ id: z.string().describe('The campaign’s id.') });

export function holderOf(request: FastifyRequest): Holder {
  return request.getDecorator<Holder>(HOLDER);
}

/** Who the organisers are is for the first of them to say, so that no other can shut the first out. */
export function requireFirstOrganiser(request: FastifyRequest): void {
  if (holderOf(request).link !== ORGANISER)
    throw refused(refuse(FORBIDDEN, 'Only the first organiser can change who the organisers are.'));
}

function keyOf({ headers }: FastifyRequest): string | undefined {
  return headers['idempotency-key']?.toString();
}

/** How a repeat of this request will be known, if it has an Idempotency-Key. Keys are each seat's own. */
export function fingerprintOf(request: FastifyRequest, sender: string): Fingerprint | undefined {
  const key = keyOf(request);
  if (key === undefined) return undefined;
  const { body } = request;
  return {
    key: hashOf(JSON.stringify([sender, key])),
    body: hashOf(Buffer.isBuffer(body) ? body : JSON.stringify([body])),
  };
}

export function mintOf(request: FastifyRequest): Mint {
  const key = keyOf(request);
  return key === undefined ? freshMint() : repeatableMint(bearerOf(request), key);
}
