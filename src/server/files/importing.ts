import { z } from 'zod';
import { entrySchema } from '../../engine/archive/entry-shapes.ts';
import { resumed } from '../../engine/archive/public-log.ts';
import type { Entry } from '../../engine/entry.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { UnreadableFile } from '../../lists/unreadable-file.ts';
import type { PhotoChange } from '../../store/pictures.ts';
import { cleanPhoto } from '../bulletins/photos.ts';
import { HttpError } from '../errors.ts';
import type { Beginning } from '../founding.ts';
import { EXPORT } from '../limits.ts';
import { newToken } from '../secrets.ts';
import { checked } from './envelope.ts';
import type { Contents } from './export-file.ts';
import { withPhotoRenamed } from './photo-names.ts';
import { rehearse } from './rehearsal.ts';

const founding = z.object({ kind: z.literal('founding'), rules: z.string().max(100) });

function rulesOf([first]: readonly unknown[], ruleSets: readonly RuleSet[]): RuleSet {
  const id = founding.safeParse(first).data?.rules;
  if (id === undefined) throw new UnreadableFile('The log does not start with the founding of a campaign.');
  const rules = ruleSets.find((one) => one.id === id);
  if (!rules) throw new UnreadableFile(`This campaign is played by rules that this Warmap lacks: “${id}”.`);
  return rules;
}

function readEntries(entries: readonly unknown[], rules: RuleSet): Entry[] {
  return entries.map((given, index) => {
    const entry = checked(entrySchema(rules), given, `Entry ${index + 1}`);
    if (entry.number !== index + 1)
      throw new UnreadableFile(`Entry ${index + 1} is missing, or out of its place.`);
    return entry;
  });
}

async function jpegOf({ name, jpeg }: Contents['photos'][number]): Promise<Buffer> {
  try {
    return await cleanPhoto(Buffer.from(jpeg, 'base64'), EXPORT.photoBytes);
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    throw new UnreadableFile(`The picture “${name}” is refused. ${error.body.problems?.[0]?.message}.`);
  }
}

/** The log with a new key for each of its photos, and the photos as they are to be stored. */
async function withFreshPhotos(named: readonly Entry[], given: Contents['photos']): Promise<Beginning> {
  const byName = new Map(given.map((photo) => [photo.name, { ...photo, key: newToken() }]));
  const tellers = new Map<NonNullable<ReturnType<typeof byName.get>>, Omit<PhotoChange, 'photo'>>();
  const log = named.map((entry) =>
    withPhotoRenamed(entry, ({ battle, player, photo: name }) => {
      const photo = byName.get(name);
      if (!photo)
        throw new UnreadableFile(`Entry ${entry.number} has the picture “${name}”, which the file lacks.`);
      tellers.set(photo, { battle, player, replaces: null });
      return photo.key;
    }),
  );
  const photos: PhotoChange[] = [];
  for (const [photo, teller] of tellers)
    photos.push({ ...teller, photo: { key: photo.key, jpeg: await jpegOf(photo) } });
  return { log, photos };
}

/** What an export begins on this server, once all of it has been found sound. Nothing is stored here. */
export async function beginningOf(
  { entries, photos }: Contents,
  ruleSets: readonly RuleSet[],
  now: string,
): Promise<Beginning> {
  const rules = rulesOf(entries, ruleSets);
  const log = readEntries(entries, rules);
  const campaign = await rehearse(rules, log, now);
  const ready = resumed(campaign, now);
  return withFreshPhotos(ready === campaign ? log : [...log, ready.latest], photos);
}
