import type { Entry } from './entry.ts';
import { UNDO_DEPTH } from './limits.ts';
import type { Wait } from './waits.ts';

/** One wait's own clock. A script's entries have no time, so its clocks have none either. */
export interface Clock {
  readonly matter: object | undefined;
  readonly held: boolean;
  /** When the wait began. */
  readonly since: string | undefined;
  /** When it could last be ended again, after being held or by an undo. */
  readonly freed: string | undefined;
}

type ByKey = ReadonlyMap<string, Clock>;

export interface Clocks {
  readonly running: ByKey;
  /** As they stood before each of the last plays, so that playing and taking back wins nobody time. */
  readonly earlier: readonly ByKey[];
}

const NO_CLOCKS: Clocks = { running: new Map(), earlier: [] };

/** The clocks of the waits that an entry leaves. */
export function clocksAfter({ kind, at }: Entry, waits: readonly Wait[], before = NO_CLOCKS): Clocks {
  const restored = kind === 'undoing' ? before.earlier.at(-1) : undefined;
  const clockOf = ({ key, matter, held = false }: Wait): Clock => {
    const [running, taken] = [before.running, restored].map((clocks) => {
      const clock = clocks?.get(key);
      return clock?.matter === matter ? clock : undefined;
    });
    if (running) return running.held === held ? running : { ...running, held, freed: at };
    return taken ? { ...taken, held, freed: at } : { matter, held, since: at, freed: undefined };
  };
  return {
    running: new Map(waits.map((wait) => [wait.key, clockOf(wait)])),
    earlier: earlierAfter(kind, before),
  };
}

function earlierAfter(kind: Entry['kind'], { running, earlier }: Clocks): readonly ByKey[] {
  if (kind === 'play') return [...earlier, running].slice(-UNDO_DEPTH);
  return kind === 'undoing' ? earlier.slice(0, -1) : earlier;
}
