import { z } from 'zod';

const telling = z.object({
  event: z.object({
    type: z.literal('story-told'),
    battle: z.string(),
    player: z.string(),
    photo: z.string(),
  }),
});

export type Pictured = z.output<typeof telling>['event'];

/** The entry with any story's photo called something else. The entry may be in any state of repair. */
export function withPhotoRenamed<Logged>(entry: Logged, rename: (story: Pictured) => string | null): Logged {
  const story = telling.safeParse(entry).data?.event;
  if (!story) return entry;
  return { ...entry, event: { ...(entry as { event: object }).event, photo: rename(story) } };
}
