import { createHash } from 'node:crypto';
import { z } from 'zod';
import { FORMAT } from '../../engine/entry.ts';
import { idField } from '../../engine/fields.ts';
import { figure } from '../../engine/words.ts';
import { UnreadableFile } from '../../lists/unreadable-file.ts';
import { EXPORT } from '../limits.ts';
import { checked, opened } from './envelope.ts';

/** The file that docs/organising/exports.md describes. */

function atMost(most: number, what: string): z.ZodArray<z.ZodUnknown> {
  return z.array(z.unknown()).max(most, `An import takes ${figure(most)} ${what} at most`);
}

const fileSchema = z.strictObject({
  warmap: z.literal('campaign'),
  format: z.int(),
  secrets: z.enum(['included', 'withheld']),
  checksum: z.string(),
  entries: atMost(EXPORT.entries, 'entries'),
  photos: atMost(EXPORT.photos, 'photos').pipe(z.array(z.strictObject({ name: idField, jpeg: z.string() }))),
});

export type Contents = Omit<z.output<typeof fileSchema>, 'warmap' | 'checksum'>;

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** It is of the values, so it survives another layout or order of keys. It shows a change, and is no signature. */
function checksumOf({ entries, photos }: Contents): string {
  return createHash('sha256')
    .update(JSON.stringify([entries, photos], withSortedKeys))
    .digest('hex');
}

/** An entry or a photo to a line, so that a long file can still be searched and compared. */
export function writeExport(contents: Contents): string {
  const { format, secrets, entries, photos } = contents;
  const head = JSON.stringify({ warmap: 'campaign', format, secrets, checksum: checksumOf(contents) });
  const lines = (items: readonly unknown[]): string =>
    items.map((item) => `\n${JSON.stringify(item)}`).join(',');
  return `${head.slice(0, -1)},\n"entries":[${lines(entries)}],\n"photos":[${lines(photos)}]}\n`;
}

export function readExport(text: string, { edited }: { readonly edited?: boolean } = {}): Contents {
  const file = checked(fileSchema, opened(text, 'campaign', FORMAT), 'This export');
  if (!edited && file.checksum !== checksumOf(file))
    throw new UnreadableFile(
      'This file has been changed since it was exported: its checksum does not match.',
    );
  return file;
}
