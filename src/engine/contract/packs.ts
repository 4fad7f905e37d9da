import type { z } from 'zod';
import type { CoreState } from '../log/state.ts';

/** What a rule set says about rules packs: the files in which clubs write their own rules. */
export interface Packs<State extends CoreState = CoreState> {
  /** The packs that come with Warmap, by id. */
  readonly builtIn: ReadonlyMap<string, { readonly name: string; readonly summary?: string }>;
  /** Reads a pack, or the id of a built-in one, and gives it whole. */
  readonly schema: z.ZodType<object>;
  /** A whole pack's fields, for its JSON Schema and its reference page. */
  readonly shape: z.ZodObject;
  /** The pack that this rule set plays. */
  readonly own: object;
  /** A pack that was made by changing `base`, without any wording of the base's that it has outdated. */
  revised(base: object, changed: object): object;
  /** The names that no part of a pack may have. */
  readonly reserved: readonly string[];
  /** Each part of a campaign's pack in Warmap's words, by a key such as `rules.glory`. */
  readings(state: State): Record<string, string>;
  /** All that a formula at this path in a pack may ask about. */
  factsAt(
    pack: object,
    path: readonly PropertyKey[],
  ): readonly { readonly usage: string; readonly about: string }[];
}
