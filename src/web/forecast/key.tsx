import type { ReactNode } from 'react';
import type { LegendItem } from '../ui/chart/chart.tsx';
import type { Series } from './answer.ts';

/** The kept answer is hollow as well as another colour. */
export function Swatch({ look }: Pick<Series, 'look'>): ReactNode {
  return <span className={`swatch ${look}`} />;
}

/** One answer alone needs no key. */
export function keyTo(series: readonly Series[]): LegendItem[] {
  if (series.length < 2) return [];
  return series.map(({ look, name }) => ({ id: look, label: name, symbol: <Swatch look={look} /> }));
}
