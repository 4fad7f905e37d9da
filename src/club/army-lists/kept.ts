import { z } from 'zod';
import { id, type EventOf, type Stored } from '../../engine/log/shapes.ts';
import { nameField, pointsField } from '../../engine/validation/fields.ts';
import { LIMITS } from '../../engine/vocabulary/limits.ts';
import { sum } from '../../util/arrays.ts';
import type { BattlePapers } from '../battle-papers.ts';

export const keptListField = z.strictObject({
  name: nameField.nullable().default(null),
  faction: nameField.nullable().default(null),
  entries: z
    .array(z.strictObject({ name: nameField, points: pointsField }))
    .min(1, 'A list needs at least one unit')
    .max(LIMITS.listEntries, `A list holds ${LIMITS.listEntries} units at most`),
});

/** All that is kept of a list: names and points. */
export type KeptList = Stored<typeof keptListField>;

export function pointsIn({ entries }: KeptList): number {
  return sum(entries.map(({ points }) => points));
}

export interface FleetList {
  readonly player: string;
  readonly list: KeptList;
  /** The entry that attached it. */
  readonly entry: number;
  /** The seat has had a new link since, which must be no way to read it. */
  readonly relinked: boolean;
}

export interface BattleList extends FleetList {
  readonly battle: string;
}

export interface ArmyLists {
  readonly forBattles: BattlePapers<BattleList>;
  readonly forFleets: readonly FleetList[];
  /** Who has changed a list, or taken it off, after a battle's lists were shown. */
  readonly lateChanges: BattlePapers<Pick<BattleList, 'battle' | 'player'>>;
}

export const LIST_EVENTS = {
  'list-attached': {
    player: id,
    /** Null for the player's fleet. */
    battle: id.nullable(),
    /** It takes the place of any earlier one. Null takes that off. */
    list: keptListField.nullable(),
    /** The battle that it serves in, if that battle's lists had been shown already. */
    shownIn: id.optional(),
  },
};

export type ListAttached = EventOf<typeof LIST_EVENTS>;
