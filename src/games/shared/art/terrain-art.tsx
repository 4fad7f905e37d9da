import type { ReactNode } from 'react';
import type { Scene } from '../vocabulary/tiles.ts';
import { HEX_RADIUS, hexCorner, hexPath } from './hex-layout.ts';
import { RiverArt } from './river-art.tsx';
import { SCENERY } from './scenery.tsx';

const FACE = HEX_RADIUS - 0.6;
const TOP = hexPath(FACE);
const LIT_EDGE = `M${[1, 2, 3].map((corner) => hexCorner(corner, FACE - 1)).join('L')}`;

const GROUND: Readonly<Record<Scene, readonly [top: string, side: string]>> = {
  plain: ['#86a257', '#47562c'],
  'defence-lines': ['#b79f6a', '#655433'],
  ruins: ['#908d88', '#4d4b4a'],
  river: ['#6f9a5c', '#39522f'],
  mountain: ['#978268', '#524334'],
  spaceport: ['#566578', '#2b333d'],
  'hive-city': ['#5b4869', '#2d2434'],
  forest: ['#4f7742', '#2a4023'],
  ice: ['#c5dbe6', '#6b8796'],
  desert: ['#d4b06a', '#7d6234'],
  marsh: ['#5f7357', '#323e2e'],
};

export function colourOf(terrain: Scene): string {
  return GROUND[terrain][0];
}

const EAST_TO_WEST = [0, 3];

interface Props {
  readonly terrain: Scene;
  /** Any whole number from 0. It picks one of the terrain's scenes, so that neighbours differ. */
  readonly variety?: number;
  /** The sides, as `HEX_DIRECTIONS` numbers them, by which a river leaves the tile. */
  readonly outflows?: readonly number[];
  /** The holder's colour. It lies under the scenery, which so stays crisp. */
  readonly tint?: string | undefined;
}

/** A tile as a slab with its terrain on it, centred on the origin. */
export function TerrainArt({ terrain, tint, ...scene }: Props): ReactNode {
  const [top, side] = GROUND[terrain];
  return (
    <>
      <path d={TOP} transform="translate(0 7)" fill={side} />
      <path d={TOP} fill={top} />
      {tint !== undefined && <path className="tint" d={TOP} fill={tint} fillOpacity={0.3} />}
      <path d={LIT_EDGE} fill="none" stroke="#fff" strokeOpacity={0.22} strokeWidth={1.6} />
      <Scenery terrain={terrain} {...scene} />
    </>
  );
}

/** What stands on a terrain, with no ground under it. */
export function Scenery({ terrain, variety = 0, outflows = EAST_TO_WEST }: Omit<Props, 'tint'>): ReactNode {
  return terrain === 'river' ? (
    <RiverArt outflows={outflows} />
  ) : (
    SCENERY[terrain][variety % SCENERY[terrain].length]
  );
}
