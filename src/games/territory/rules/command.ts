import { commandsOf, type CoreEventOf } from '../../../engine/contract/command.ts';
import type { OwnEvent } from './events.ts';
import type { State } from './state.ts';

/** What a command can give rise to: the rule set's own events, and the engine's. */
export type Event = OwnEvent | CoreEventOf<State>;

export const command = commandsOf<State, OwnEvent>();
