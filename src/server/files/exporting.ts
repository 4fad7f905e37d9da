import { publicLog } from '../../engine/archive/public-log.ts';
import { FORMAT, type Entry } from '../../engine/entry.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import type { Store } from '../../store/store.ts';
import type { Log } from '../api.ts';
import type { Campaigns } from '../campaigns.ts';
import { writeExport, type Contents } from './export-file.ts';
import { withPhotoRenamed } from './photo-names.ts';
import { withoutRemovedStories } from './removed-stories.ts';

/** A photo's key opens it on this server, so the file numbers its photos instead. */
async function withPhotos(store: Store, id: string, log: Omit<Contents, 'photos'>): Promise<string> {
  const stored = await store.pictures.photosOf(id);
  const photos = new Map<string, Contents['photos'][number]>();
  const entries = log.entries.map((entry) =>
    withPhotoRenamed(entry, ({ photo: key }) => {
      const jpeg = stored.get(key);
      if (jpeg === undefined) return null;
      const photo = photos.get(key) ?? { name: `photo-${photos.size + 1}`, jpeg };
      photos.set(key, photo);
      return photo.name;
    }),
  );
  return writeExport({ ...log, entries, photos: [...photos.values()] });
}

async function publicEntries(campaigns: Campaigns, id: string): Promise<Entry[]> {
  const campaign = await campaigns.load(id);
  return publicLog(campaign, await campaigns.store.entries(id, 1, campaign.latest.number));
}

/** What a forecast starts from: the entries of a seat's export, without their photos. */
export async function seatLog(campaigns: Campaigns, id: string): Promise<Log> {
  const entries = await publicEntries(campaigns, id);
  return { entries: entries.map((entry) => withPhotoRenamed(entry, () => null)) };
}

/** The file that any seat may have. It is the same for all of them. */
export async function seatExport(campaigns: Campaigns, id: string): Promise<string> {
  const entries = await publicEntries(campaigns, id);
  return withPhotos(campaigns.store, id, { format: FORMAT, secrets: 'withheld', entries });
}

/** The whole log, less its removed stories. It need not fold, so a campaign that no longer opens can be taken away. */
export async function hostExport(
  store: Store,
  id: string,
  ruleSets: readonly RuleSet[] = [],
): Promise<string | undefined> {
  const { format, entries: stored } = await store.salvage(id);
  if (stored.length === 0) return undefined;
  return withPhotos(store, id, {
    format,
    secrets: 'included',
    entries: withoutRemovedStories(stored, ruleSets),
  });
}
