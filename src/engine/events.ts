import type { CoreState, Terms } from './state.ts';

/** A fact, with its dice and its outcome. Events are stored for good: see docs/architecture.md. */
export interface GameEvent {
  readonly type: string;
  /** The one side that may know of it. Without this, the audience is everybody. */
  readonly audience?: string;
  /** It shows something that was hidden, so it cannot be undone. */
  readonly reveals?: true;
}

/** The events that every rule set may emit, and that the engine applies and describes. */
export type CoreEvent<T extends Terms = Terms> =
  | { type: 'proposed'; battle: string; by: string; awaiting: string; terms: T }
  | { type: 'disputed'; battle: string; by: string; reason: string | null }
  | { type: 'proposal-closed'; battle: string; by: string; outcome: ProposalOutcome }
  | { type: 'won'; winners: readonly string[]; reason: string; clause: string };

export type ProposalOutcome = 'confirmed' | 'declined' | 'withdrawn' | 'overtaken';

const CORE_TYPES: ReadonlySet<string> = new Set<CoreEvent['type']>([
  'proposed',
  'disputed',
  'proposal-closed',
  'won',
]);

export function isCoreEvent(event: GameEvent): event is CoreEvent {
  return CORE_TYPES.has(event.type);
}

export function applyCoreEvent(state: CoreState, event: CoreEvent): CoreState {
  if (event.type === 'won') return { ...state, winners: event.winners, proposals: [] };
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
  }
}
