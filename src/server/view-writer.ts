import { LRUCache } from 'lru-cache';
import type { View } from '../engine/view.ts';

const BYTES_IN_MEMORY = 32 * 1024 * 1024;

const COMMA = Buffer.from(',');
const PLAYERS = Buffer.from(',"players":');
const BATTLES = Buffer.from(',"battles":[');
const POSITION = Buffer.from('],"position":{');
const END = Buffer.from('}}');

/**
 * Writes views as JSON in UTF-8. Most of a view is its players, battles and position, and few of their parts change from
 * one command or seat to the next. So it keeps the bytes of each campaign's last view, by the identity of those
 * parts. They are immutable, so the bytes are right for whoever is shown the same part.
 */
export class ViewWriter {
  readonly #last = new LRUCache<string, ReadonlyMap<unknown, Buffer>>({ maxSize: BYTES_IN_MEMORY });

  /** Gives the pieces, for the caller to join. */
  write(id: string, view: View): Buffer[] {
    const last = this.#last.get(id);
    const kept = new Map<unknown, Buffer>();
    let size = 1;
    const bytesOf = (part: unknown): Buffer => {
      const bytes = last?.get(part) ?? unpooled(JSON.stringify(part));
      kept.set(part, bytes);
      size += bytes.length;
      return bytes;
    };

    const { players, battles, position, ...rest } = view;
    const opening = Buffer.from(JSON.stringify(rest)).subarray(0, -1);
    const pieces = [opening, PLAYERS, bytesOf(players), BATTLES];
    for (const [index, battle] of battles.entries()) {
      if (index > 0) pieces.push(COMMA);
      pieces.push(bytesOf(battle));
    }
    pieces.push(POSITION);
    const members = Object.entries(position).filter(([, part]) => part !== undefined);
    for (const [index, [key, part]] of members.entries())
      pieces.push(Buffer.from(`${index > 0 ? ',' : ''}${JSON.stringify(key)}:`), bytesOf(part));
    pieces.push(END);

    this.#last.set(id, kept, { size });
    return pieces;
  }
}

/** A small buffer is cut from a shared block, all of which it would keep alive. */
function unpooled(text: string): Buffer {
  const bytes = Buffer.allocUnsafeSlow(Buffer.byteLength(text));
  bytes.write(text);
  return bytes;
}
