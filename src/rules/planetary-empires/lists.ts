import type { ListRules } from '../../engine/list-rules.ts';
import { ownRow } from './army-chart.ts';
import type { State } from './state.ts';

export const lists: ListRules<State> = {
  armyNamed: ({ options }, name) => ownRow(options.armyChart, name)?.name,
  clause: 'P16',
  allowances: ({ sides }) => sides,
};
