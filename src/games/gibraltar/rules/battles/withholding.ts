import { overtake } from '../../../../engine/battles/proposals.ts';
import type { Secrets } from '../../../../engine/contract/archive.ts';
import { ROLES } from '../../vocabulary/terms.ts';
import type { Event } from '../command.ts';
import type { Combatant, State } from '../state.ts';

type Of<Type extends Event['type']> = Extract<Event, { type: Type }>;
type Revealing = Of<'plan-declared' | 'plan-revealed'>;

/** G27: a seat's export holds a true plan only if it has been revealed, and a declared one only if it was declared. */
export const secrets: Secrets<State> = {
  speaksOf: ({ battle, role }: Revealing, chosen: Of<'plan-chosen'>) =>
    battle === chosen.battle && role === chosen.role,

  asKnown(chosen: Of<'plan-chosen'>, revealing: readonly Revealing[]): Event {
    if (revealing.some(({ type }) => type === 'plan-revealed')) return chosen;
    const { battle, role, side, declared } = chosen;
    return { type: 'plan-withheld', battle, role, side, declared: revealing.length > 0 ? declared : null };
  },

  hiddenFrom(state, player) {
    const without = (combatant: Combatant): Combatant => {
      const { sealed } = combatant;
      return sealed
        ? { ...combatant, sealed: { ...sealed, audience: sealed.audience.filter((id) => id !== player) } }
        : combatant;
    };
    const open = state.battles.open.map((battle) => ({
      ...battle,
      attacker: without(battle.attacker),
      defender: without(battle.defender),
    }));
    return { ...state, battles: { ...state.battles, open } };
  },

  // Both sides seal again, or the one whose plan was withheld would choose in the knowledge of the other's.
  resumption: (state): Event[] =>
    state.battles.open
      .filter((battle) => ROLES.some((role) => battle[role].sealed?.withheld))
      .flatMap(({ id }) => [...overtake(state, id), { type: 'plans-unsealed', battle: id }]),
};
