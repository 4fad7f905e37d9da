import { armsOf } from '../../maps/heraldry.tsx';
import type { Screens } from '../screens.ts';
import { ArmyChartEditor } from './army-chart-editor.tsx';
import { Battles } from './battles.tsx';
import { ArmyField } from './army-field.tsx';
import { Standings } from './standings.tsx';
import { Theatre } from './theatre.tsx';

export const screens: Screens = {
  roundWord: 'Round',
  Theatre,
  Battles,
  Standings,
  JoinFields: ArmyField,
  MoreOptions: ArmyChartEditor,
  leaving:
    'It takes effect when the round ends. From then on any winner may take the tiles left behind (P24).',
  armsOf: ({ players }, player) => armsOf(players.findIndex(({ id }) => id === player)),
};
