import { z } from 'zod';
import { dateField, nameField, reasonField } from '../validation/fields.ts';
import { id, ids, list, object, text, type EventOf, type Stored } from './shapes.ts';
import { pastResult, type CoreState, type Terms, type TermsOf } from './state.ts';

/** A fact, with its dice and its outcome. Events are stored for good: see docs/architecture.md. */
export interface GameEvent {
  readonly type: string;
  /** The players who may know of it. Without this, the audience is everybody. */
  readonly audience?: readonly string[];
  /** It shows something that was hidden, so it cannot be undone. */
  readonly reveals?: true;
}

/** The one test of who may know of a thing. The organiser is in no audience, and knows no secret. */
export function mayKnow({ audience }: Pick<GameEvent, 'audience'>, viewer: string): boolean {
  return audience?.includes(viewer) ?? true;
}

const optionChange = object({ option: id, from: z.unknown(), to: z.unknown() });
export type OptionChange = Stored<typeof optionChange>;

/** The events that every rule set may emit, and that the engine applies and describes. */
export const CORE_EVENTS = {
  /** `others` are any sides that must agree besides the one that is `awaiting`. */
  proposed: { battle: id, by: id, awaiting: id, others: ids.optional(), terms: z.custom<Terms>() },
  /** One side agrees, and others have still to. */
  'proposal-accepted': { battle: id, by: id, side: id },
  disputed: { battle: id, by: id, reason: reasonField.nullable() },
  /** The same terms were put again. They keep their dispute, and their clock. */
  'proposal-repeated': { battle: id, by: id },
  'dispute-settled': { battle: id },
  /** What a correction could not take back. It is in words, since the board will have changed again. */
  'correction-incomplete': { battle: id, remarks: list(text) },
  'proposal-closed': {
    battle: id,
    by: id,
    outcome: z.enum(['confirmed', 'declined', 'withdrawn', 'overtaken']),
  },
  'battle-dated': { battle: id, by: id, date: dateField.nullable() },
  'results-recorded': { results: list(pastResult) },
  /** A past result is put right or, with no `now`, taken off the record. */
  'past-result-changed': {
    was: pastResult,
    now: pastResult.nullable(),
    reason: reasonField,
    /** Any who fought it, and have since handed over their seats. */
    foughtBy: list(object({ id, name: nameField })).optional(),
  },
  'options-set': { options: z.custom<object>(), changes: list(optionChange) },
  won: { winners: ids.min(1), reason: text, clause: id },
};

type AnyCoreEvent = EventOf<typeof CORE_EVENTS>;

export type CoreEvent<T extends Terms = Terms> =
  | Exclude<AnyCoreEvent, { type: 'proposed' }>
  | (Extract<AnyCoreEvent, { type: 'proposed' }> & { readonly terms: T });

export function isCoreEvent(event: GameEvent): event is CoreEvent {
  return Object.hasOwn(CORE_EVENTS, event.type);
}

export type CoreEventCalled<Type extends CoreEvent['type']> = Extract<CoreEvent, { type: Type }>;

/** Terms as they were put, and to whom. */
export type Proposed<State extends CoreState> = Extract<CoreEvent<TermsOf<State>>, { type: 'proposed' }>;
