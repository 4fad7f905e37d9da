import { useSyncExternalStore } from 'react';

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

const STORED_AS = 'warmap.keyring';
const listeners = new Set<() => void>();

function read(): Keyring {
  return JSON.parse(localStorage.getItem(STORED_AS) ?? '{"keys":[],"toShare":{}}') as Keyring;
}

let keyring = read();

function change(make: (now: Keyring) => Partial<Keyring>): void {
  // Read afresh, since another tab may have added a key.
  const now = read();
  keyring = { ...now, ...make(now) };
  localStorage.setItem(STORED_AS, JSON.stringify(keyring));
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useKeyring(): Keyring {
  return useSyncExternalStore(subscribe, () => keyring);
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

export function forgetKey(token: string): void {
  change(({ keys }) => ({ keys: keys.filter((key) => key.token !== token) }));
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

/** Moves a link's token onto the keyring and out of the address bar, where it could be shared by accident. */
export function takeKeyFromAddress(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [host, token] = [fragment.get('host'), fragment.get('key')];
  const campaign = /^\/c\/([\w-]+)/.exec(location.pathname)?.[1];
  if (host) change(() => ({ host }));
  if (token && campaign) takeSeat({ campaign, token });
  if (host ?? token) history.replaceState(history.state, '', location.pathname);
}
