import type { Line } from '../../engine/views/lines.ts';

/** A line of a message. `when` is an instant that ends its sentence. */
export type ChatLine = Pick<Line, 'text' | 'when'>;

/** A bulletin's map. A service takes it in whichever way it can. */
export interface Picture {
  /** Undefined if it cannot be drawn. */
  png(): Promise<Uint8Array | undefined>;
  /** Undefined unless the host has given a public address. */
  readonly url: string | undefined;
}

export interface Message {
  /** As it was typed. */
  readonly title: string;
  /** Written by the service's `write`, and within its `room`. */
  readonly body: string;
  readonly link: string | undefined;
  readonly picture: Picture | undefined;
}

export interface Parcel {
  readonly query?: Readonly<Record<string, string>>;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | FormData;
  readonly pictured: boolean;
}

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly body: string;
}

/** How long a service wants to be left alone, at one address or at all of them. */
export interface Pause {
  readonly seconds: number;
  readonly scope: 'address' | 'service';
}

/** Another message would get through, or none will until the organiser has done what `problem` says. */
export type Fault = { readonly of: 'message' } | { readonly of: 'channel'; readonly problem: string };

/** All that differs between one chat service and another. docs/hosting/chat.md cites the source of each fact. */
export interface Service {
  readonly name: 'Discord' | 'Slack';
  readonly origins: readonly string[];
  /** The path and query to post to, if this URL's are those of one of its webhooks. */
  endpoint(url: URL): string | undefined;
  /** The most characters in a message's body. */
  readonly room: number;
  /** Text in a form that can neither ping nor format. */
  readonly escape: (text: string) => string;
  instant(at: string, timeZone: string): string;
  pack(message: Message): Promise<Parcel>;
  pause(answer: Answer): Pause;
  /** What a 4xx blames, if the service documents it. */
  fault(answer: Answer): Fault | undefined;
}

export const JSON_BODY = { 'content-type': 'application/json' };

/** The seconds that a header gives, or none. */
export function secondsIn(headers: Headers, name: string): number {
  const seconds = Number(headers.get(name));
  return seconds > 0 ? seconds : 0;
}
