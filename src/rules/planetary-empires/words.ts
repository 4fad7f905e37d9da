import { capitalised } from '../../engine/words.ts';

export const TERRAINS = [
  'plain',
  'defence-lines',
  'ruins',
  'river',
  'mountain',
  'spaceport',
  'hive-city',
] as const;
export type Terrain = (typeof TERRAINS)[number];

export const PIECES = ['power-station', 'command-bastion', 'shield-generator', 'manufactorum'] as const;
export type Piece = (typeof PIECES)[number];

/** P9: the three kinds of piece that count in a battle, by their column of the army chart. */
export const ASSETS = ['power', 'bastion', 'manufactorum'] as const;
export type Asset = (typeof ASSETS)[number];

export const PIECE_OF: Readonly<Record<Asset, Piece>> = {
  power: 'power-station',
  bastion: 'command-bastion',
  manufactorum: 'manufactorum',
};

/** P13: what bonus points can buy. */
export const SPENDINGS = ['own', 'mercenaries', 'allies'] as const;
export type Spending = (typeof SPENDINGS)[number];

export const SPENDING_WORDS: Readonly<Record<Spending, string>> = {
  own: 'more of their own army',
  mercenaries: 'mercenaries',
  allies: 'allies',
};

export const MAIN_MAP = 'main';

/** "defence lines", "power station". */
export function wordFor(thing: Terrain | Piece): string {
  return thing.replace('-', ' ');
}

export function mapName(map: string): string {
  return map === MAIN_MAP ? 'Homeworld' : capitalised(map);
}
