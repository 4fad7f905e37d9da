import { armsBySeat } from '../art/heraldry.tsx';
import { BattleList } from './campaign/battles/battle-list.tsx';
import { ArmyField } from './campaign/players/army-field.tsx';
import type { Screens } from './screens.ts';

const DEFAULTS = {
  Battles: BattleList,
  JoinFields: ArmyField,
  armsOf: ({ players }, player) => armsBySeat(players)(player),
} satisfies Partial<Screens>;

/** Fills in the screens that a rule set leaves out, as for players who fight alone, in rounds. */
export function withDefaultScreens(own: Omit<Screens, keyof typeof DEFAULTS> & Partial<Screens>): Screens {
  return { ...DEFAULTS, ...own };
}
