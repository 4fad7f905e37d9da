import type { Die } from '../dice/dice.ts';

/** A line of the chronicle. */
export interface Line {
  readonly text: string;
  readonly clause: string | null;
  /** The dice behind it, for a page to show rolling. */
  readonly dice?: readonly Die[];
  /** An instant that ends the sentence, for a page to word in its reader's way. */
  readonly when?: string;
}

/** What most events come to in the chronicle: one line, with no dice. */
export function line(text: string, clause: string | null): Line[] {
  return [{ text, clause }];
}
