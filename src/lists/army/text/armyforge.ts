import type { Findings } from '../make-list.ts';
import { figure, FIGURE } from '../points.ts';
import type { Line } from './lines.ts';

const TITLE = new RegExp(`^(.*?), ?(${FIGURE}) POINTS$`, 'i');
const FORMATION = new RegExp(String.raw`^(.+)\[(${FIGURE})\]$`);
const RULE = /^={3,}$/;

/** "Name, 3000 POINTS", the army, a row of "=", and then "FORMATION [275]" over each line of units. */
export function readArmyforge(lines: readonly Line[]): Findings | null {
  const start = lines.findIndex(({ text }) => TITLE.test(text));
  const [title, army, ...body] = lines.slice(Math.max(start, 0)).map(({ text }) => text);
  const [, name = null, declared] = TITLE.exec(title ?? '') ?? [];
  if (declared === undefined || army === undefined) return null;
  const entries = [army, ...body].flatMap((text) => {
    const [, name, points] = FORMATION.exec(text) ?? [];
    return name && points ? [{ name, points: figure(points), fast: null }] : [];
  });
  if (entries.length === 0 && !RULE.test(body[0] ?? '')) return null;
  const faction = RULE.test(army) || FORMATION.test(army) ? null : army;
  return { name, faction, declaredPoints: figure(declared), entries };
}
