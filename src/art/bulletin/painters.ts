import { ruleSets } from '../../games/index.ts';
import type { Painter } from '../painter.ts';

async function painterOf(id: string): Promise<[string, Painter]> {
  const { paint } = (await import(`../../games/${id}/art/painter.tsx`)) as { paint: Painter };
  return [id, paint];
}

/** Each game's painter, by its id, for the server. A page finds its own in `Screens`. */
export const PAINTERS: Readonly<Record<string, Painter>> = Object.fromEntries(
  await Promise.all(ruleSets.map(({ game }) => painterOf(game))),
);
