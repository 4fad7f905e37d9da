import { dropOutCommand } from '../../../../engine/players/leaving.ts';
import { refuse } from '../../../../engine/validation/refusal.ts';
import type { OwnEvent } from '../events.ts';
import { cite } from '../pack/pack.ts';
import type { State } from '../state.ts';

export const dropOut = dropOutCommand<State, OwnEvent>({
  summary:
    'Leave the campaign. It takes effect when the next end of round begins (P24), or at once before play begins.',
  clause: (state) => cite(state, 'dropouts'),
  objection(state, player) {
    const { players, phase } = state;
    const alone = !players.some((other) => other !== player && other.status === 'playing');
    return alone && phase.name !== 'muster'
      ? refuse(
          'last-player',
          `${player.name} is the last player in, and wins when the round ends.`,
          cite(state, 'victory'),
        )
      : undefined;
  },
  leaves: ({ phase }, player) => [
    { type: phase.name === 'muster' ? 'dropped-out' : 'dropout-announced', player },
  ],
});
