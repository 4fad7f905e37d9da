import { z } from 'zod';
import { amendBattle } from '../battles/ledger.ts';
import { dateField, reasonField } from '../validation/fields.ts';
import { id, ids, list, object, text, type EventOf, type Stored } from './shapes.ts';
import type { CoreState, Terms } from './state.ts';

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
  proposed: { battle: id, by: id, awaiting: id, terms: z.custom<Terms>() },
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

/** The dates of the battles that are still open. */
export function datesOf({ dates = {}, battles }: CoreState): Record<string, string> {
  return Object.fromEntries(
    Object.entries(dates).filter(([battle]) => battles.open.some(({ id }) => id === battle)),
  );
}

export function applyCoreEvent(state: CoreState, event: CoreEvent): CoreState {
  if (event.type === 'won') return { ...state, winners: event.winners, proposals: [] };
  if (event.type === 'options-set') return { ...state, options: event.options };
  if (event.type === 'battle-dated') {
    const kept = Object.entries(datesOf(state)).filter(([battle]) => battle !== event.battle);
    return {
      ...state,
      dates: Object.fromEntries(event.date === null ? kept : [...kept, [event.battle, event.date]]),
    };
  }
  const others = state.proposals.filter(({ battle }) => battle !== event.battle);
  switch (event.type) {
    case 'proposed': {
      const { battle, by, awaiting, terms } = event;
      return { ...state, proposals: [...others, { battle, by, awaiting, terms, dispute: null }] };
    }
    case 'disputed': {
      const dispute = { by: event.by, reason: event.reason };
      const proposals = state.proposals.map((open) => (others.includes(open) ? open : { ...open, dispute }));
      return { ...state, proposals };
    }
    case 'proposal-closed':
      return { ...state, proposals: others };
    case 'dispute-settled':
      return {
        ...state,
        proposals: others,
        battles: amendBattle(state.battles, event.battle, { settled: true }),
      };
    case 'proposal-repeated':
    case 'correction-incomplete':
      return state;
  }
}
