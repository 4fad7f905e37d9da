/** A live stream is never silent for longer, so that a page can tell a quiet campaign from a lost signal. */
export const PING_SECONDS = 15;

/** From one address, which may be a whole club's. */
export const REQUESTS_PER_MINUTE = 3000;

/** Any request but a script. */
export const BODY_BYTES = 256 * 1024;

/** Lists and objects within each other. JSON can be parsed far deeper than it can be walked. */
export const BODY_DEPTH = 64;

/** A story's photo, as it is sent: its size, and its longer side in pixels. */
export const PHOTO = { bytes: 1024 * 1024, side: 1600 } as const;

export const STORY_BATTLES_PER_PAGE = 20;

/** What an import takes. A stored photo has been encoded afresh, and can be larger than it was sent. */
export const EXPORT = {
  bytes: 100 * 1024 * 1024,
  entries: 50_000,
  values: 5_000_000,
  photos: 1000,
  photoBytes: 4 * PHOTO.bytes,
} as const;

export const MAP_BYTES = 1024 * 1024;
