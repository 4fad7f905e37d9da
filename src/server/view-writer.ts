import { LRUCache } from 'lru-cache';
import type { View } from '../engine/view.ts';
import { BLANK, patchwork, type Part, type Patchwork } from './patchwork.ts';

const BYTES_IN_MEMORY = 32 * 1024 * 1024;

/**
 * Writes views as JSON in UTF-8. Most of a view is its players, battles and position, and few of their parts change from
 * one command or seat to the next. So each is patched together from the campaign's last. The parts are immutable, so
 * their bytes are right for whoever is shown the same part.
 */
export class ViewWriter {
  readonly #last = new LRUCache<string, Patchwork>({
    maxSize: BYTES_IN_MEMORY,
    sizeCalculation: ({ bytes }) => bytes.length,
  });

  /** The view, between any text that is to come `before` and `after` it. */
  write(id: string, view: View, { before = '', after = '' } = {}): Buffer {
    const { players, battles, position, ...rest } = view;
    const parts: Part[] = [
      `${before}${JSON.stringify(rest).slice(0, -1)},"players":`,
      players,
      ',"battles":[',
    ];
    for (const [index, battle] of battles.entries()) {
      if (index > 0) parts.push(',');
      parts.push(battle);
    }
    parts.push('],"position":{');
    const members = Object.entries(position).filter(([, member]) => member !== undefined);
    for (const [index, [key, member]] of members.entries())
      parts.push(`${index > 0 ? ',' : ''}${JSON.stringify(key)}:`, partFor(member));
    parts.push(`}}${after}`);

    const written = patchwork(parts, this.#last.get(id) ?? BLANK);
    this.#last.set(id, written);
    return written.bytes;
  }
}

function partFor(value: unknown): Part {
  return typeof value === 'object' && value !== null ? value : JSON.stringify(value);
}
