import { paintRing } from '../../maps/painters/ring-road.tsx';
import { withDefaultScreens } from '../default-screens.ts';
import { BattleCard } from './battle-card.tsx';
import { Standings } from './standings.tsx';
import { Theatre } from './theatre.tsx';

export const screens = withDefaultScreens({ paint: paintRing, Theatre, BattleCard, Standings });
