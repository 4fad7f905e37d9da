import { use } from 'react';
import type { Screens } from './screens.ts';

/** Each rule set's screens, fetched when first needed. */
const LOADERS: Readonly<Record<string, () => Promise<{ screens: Screens }>>> = {
  'planetary-empires': () => import('./planetary-empires/index.ts'),
  'solar-empires': () => import('./solar-empires/index.ts'),
  gibraltar: () => import('./gibraltar/index.ts'),
};

const loading = new Map<string, Promise<{ screens: Screens }>>();

function load(rules: string): Promise<{ screens: Screens }> {
  const promise =
    loading.get(rules) ?? LOADERS[rules]?.() ?? Promise.reject(new Error(`No screens for ${rules}`));
  loading.set(rules, promise);
  return promise;
}

export function useScreens(rules: string): Screens {
  return use(load(rules)).screens;
}
