import { useSyncExternalStore } from 'react';
import { INVITATION } from '../../engine/seat.ts';
import { stored } from './stored.ts';

/** One link that this browser has opened. Whose it is becomes known with the first view. */
export interface Key {
  readonly campaign: string;
  readonly token: string;
  readonly seat?: string;
  /** "Ana", "Organiser". */
  readonly holder?: string;
  readonly campaignName?: string;
}

/** The links that this browser holds. There are no accounts. */
export interface Keyring {
  readonly host?: string | undefined;
  /** The one last used comes first. */
  readonly keys: readonly Key[];
  /** Invitations and spectators' links that an organiser has made here. The server keeps only their hashes. */
  readonly toShare: Readonly<Record<string, string>>;
}

export const keyring = stored<Keyring>('warmap.keyring', { keys: [], toShare: {} });

function change(make: (now: Keyring) => Partial<Keyring>): void {
  keyring.change((now) => ({ ...now, ...make(now) }));
}

export function useKeyring(): Keyring {
  return useSyncExternalStore(keyring.subscribe, keyring.current);
}

export function holds(token: string): boolean {
  return keyring.current().keys.some((key) => key.token === token);
}

/** The key in use for a campaign. Each tab keeps its own, so that two tabs can be two seats. */
export function keyInUse({ keys }: Keyring, campaign: string): Key | undefined {
  const own = keys.filter((key) => key.campaign === campaign);
  return own.find(({ token }) => token === sessionStorage.getItem(campaign)) ?? own[0];
}

/** Keeps a key, and makes it the one in use. */
export function takeSeat(key: Key): void {
  sessionStorage.setItem(key.campaign, key.token);
  change(({ keys }) => {
    const known = keys.find(({ token }) => token === key.token);
    const replaced = (other: Key): boolean =>
      key.seat !== undefined && other.campaign === key.campaign && other.seat === key.seat;
    return { keys: [{ ...known, ...key }, ...keys.filter((other) => other !== known && !replaced(other))] };
  });
}

/** Notes whose a key is, and leaves alone which is in use. */
export function labelKey(key: Key): void {
  change(({ keys }) => ({ keys: keys.map((held) => (held.token === key.token ? key : held)) }));
}

export function forgetKey(token: string): void {
  change(({ keys }) => ({ keys: keys.filter((key) => key.token !== token) }));
}

/** Takes the seat that joining has issued. An invitation has then served its purpose. */
export function takeNewSeat(campaign: string, askedWith: string, token: string): void {
  takeSeat({ campaign, token });
  change(({ keys }) => ({ keys: keys.filter((key) => key.token !== askedWith || key.seat !== INVITATION) }));
}

export function shareName(campaign: string, seat: string): string {
  return `${campaign} ${seat}`;
}

export function keepToShare(campaign: string, seat: string, token: string): void {
  change(({ toShare }) => ({ toShare: { ...toShare, [shareName(campaign, seat)]: token } }));
}

/** A token rides in the fragment, which a browser sends to no server and puts in no referrer. */
export function linkTo(campaign: string, token: string): string {
  return `${location.origin}/c/${campaign}#key=${token}`;
}

/** One link that carries several seats to another browser. */
export function linkToAll(keys: readonly Key[]): string {
  return `${location.origin}/#seats=${keys.map(({ campaign, token }) => `${campaign}.${token}`).join('~')}`;
}

/** Puts on the keyring whatever a link carries. False if it carries nothing. */
export function takeKeysFrom({ pathname, hash }: URL | Location): boolean {
  const fragment = new URLSearchParams(hash.slice(1));
  const [host, token] = [fragment.get('host'), fragment.get('key')];
  const campaign = /^\/c\/([\w-]+)/.exec(pathname)?.[1];
  const seats = [...(fragment.get('seats') ?? '').matchAll(/([\w-]+)\.([\w-]+)/g)];
  if (host) change(() => ({ host }));
  if (token && campaign) takeSeat({ campaign, token });
  for (const [, campaign = '', token = ''] of seats)
    if (!holds(token)) change(({ keys }) => ({ keys: [...keys, { campaign, token }] }));
  return Boolean(host) || Boolean(token && campaign) || seats.length > 0;
}

/** Moves a link's tokens onto the keyring and out of the address bar, where they could be shared by accident. */
export function takeKeysFromAddress(): void {
  if (takeKeysFrom(location)) history.replaceState(history.state, '', location.pathname);
}
