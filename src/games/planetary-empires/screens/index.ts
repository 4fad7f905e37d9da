import { withDefaultScreens } from '../../../web/default-screens.ts';
import { lazyPart } from '../../../web/offline/failures.tsx';
import { paint } from '../art/painter.tsx';
import { BattleCard } from './battles/battle-card.tsx';
import { Battles } from './battles/battles.tsx';
import { ArmyChartEditor } from './editing/army-chart-editor.tsx';
import { ImmediateConquest, Teams } from './editing/house-rules.tsx';
import { Primer } from './help/primer.tsx';
import { MapScreen } from './map/map-screen.tsx';
import { Standings } from './standings.tsx';

export const screens = withDefaultScreens({
  paint,
  MapScreen,
  Battles,
  BattleCard,
  Standings,
  Primer,
  editing: {
    Editor: lazyPart(() => import('./editing/position-editor.tsx')),
    notNow: 'The editor needs two players, and waits while the first map is being laid and claimed.',
  },
  MoreOptions: ArmyChartEditor,
  fieldsByClause: { P27: ImmediateConquest, P29: Teams },
  leaving:
    'It takes effect when the round ends. From then on any winner may take the tiles left behind (P24).',
});
