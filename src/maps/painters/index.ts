import { paintLandBridge } from './gibraltar.tsx';
import type { Painter } from './painter.ts';
import { paintPlanet } from './planetary-empires.tsx';
import { paintSystem } from './solar-empires.tsx';

/** Each rule set's painter, by its id, for the server. A page finds its own in `Screens`. */
export const PAINTERS: Readonly<Record<string, Painter>> = {
  'planetary-empires': paintPlanet,
  'solar-empires': paintSystem,
  gibraltar: paintLandBridge,
};
