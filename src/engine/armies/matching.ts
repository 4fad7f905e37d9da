import leven from 'leven';
import { bestBy, times } from '../../util/arrays.ts';
import { memoize } from '../../util/memoize.ts';
import { slug } from '../../util/text.ts';
import { FACTIONS, type Faction } from './factions.ts';

/** An army that a rule set has rules for. */
export interface Army {
  readonly id: string;
  readonly name: string;
}

const SMALL_WORDS = new Set('the of du de des del della dei di der la le les los'.split(' '));
const LONGEST_NAME = 6;
/** What divides a name into parts, as in "Imperium - Astra Militarum (Cadia)". */
const DIVIDER = /\s[-–—]\s|[()[\]|/:,;+&]/;

function wordsOf(name: string): string[] {
  return slug(name)
    .split('-')
    .filter((word) => word !== '' && !SMALL_WORDS.has(word))
    .map((word) => word.replace(/(...)s$/, '$1'));
}

/** "Space Marines du Chaos" and "Chaos Space Marine" have one key. */
function keyOf(words: readonly string[]): string {
  return words.toSorted().join(' ');
}

const keyOfName = (name: string): string => keyOf(wordsOf(name));

function indexBy(namesOf: (faction: Faction) => readonly string[]): ReadonlyMap<string, Faction> {
  return new Map(FACTIONS.flatMap((faction) => namesOf(faction).map((name) => [keyOfName(name), faction])));
}

const BY_NAME = indexBy(({ names }) => names);
const BY_SHORT_NAME = indexBy(({ shortNames }) => shortNames);

/** The faction whose name this is, and nothing more. */
export function factionCalled(name: string): Faction | undefined {
  return BY_NAME.get(keyOfName(name));
}

interface Run {
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

/** Every run of words that could be a name, the longest first. */
function runsIn(words: readonly string[]): Run[] {
  return times(LONGEST_NAME, (shorter) => LONGEST_NAME - shorter).flatMap((length) =>
    times(words.length - length + 1, (start) => {
      const end = start + length;
      return { key: keyOf(words.slice(start, end)), start, end };
    }),
  );
}

/** What a name mentions, in its order. The longest mention has its words, so Chaos Space Marines are not loyal. */
function mentionsIn<Found>(name: string, find: (key: string) => Found | undefined): Found[] {
  const mentions: (Run & { readonly found: Found })[] = [];
  for (const run of runsIn(wordsOf(name))) {
    const found = find(run.key);
    if (found && mentions.every(({ start, end }) => run.end <= start || run.start >= end))
      mentions.push({ ...run, found });
  }
  return mentions.sort((a, b) => a.start - b.start).map(({ found }) => found);
}

function lineageOf(faction: Faction | undefined): Faction[] {
  return faction ? [faction, ...lineageOf(faction.parent)] : [];
}

/** Builders go from the general to the particular, as in "Aeldari - Drukhari", so the last of the narrowest is meant. */
export function factionIn(name: string): Faction | undefined {
  const mentioned = mentionsIn(name, (key) => BY_NAME.get(key));
  const ancestors = mentioned.flatMap(({ parent }) => lineageOf(parent));
  const narrowest = mentioned.filter((faction) => !ancestors.includes(faction));
  const short = name.split(DIVIDER).flatMap((part) => BY_SHORT_NAME.get(keyOfName(part)) ?? []);
  const candidates = [...short, ...narrowest];
  return candidates.findLast(({ broad }) => !broad) ?? candidates.at(-1);
}

/** Armies by the keys of their ids and names, and by the factions that those name. */
const indexOf = memoize((armies: readonly Army[]) => {
  const keyed = armies.flatMap((army) => [army.name, army.id].map((one) => [keyOfName(one), army] as const));
  return new Map<string | Faction, Army>(keyed.map(([key, army]) => [BY_NAME.get(key) ?? key, army]));
});

/**
 * The army that a person or a list builder means by a name, in any of the official app's languages. A faction that is
 * none of the armies takes its parent's.
 */
export function matchArmy(name: string, armies: readonly Army[]): Army | undefined {
  const index = indexOf(armies);
  const key = keyOfName(name);
  const named = index.get(BY_NAME.get(key) ?? key);
  if (named) return named;
  // An army that is no faction is the club's own, and so narrower than any.
  const ofTheClub = mentionsIn(name, (part) => index.get(part) ?? BY_NAME.get(part)).findLast(isArmy);
  return (
    ofTheClub ??
    lineageOf(factionIn(name))
      .map((faction) => index.get(faction))
      .find(Boolean)
  );
}

function isArmy(found: Army | Faction): found is Army {
  return 'id' in found;
}

/** For a name that mentions no faction: the one that it is a slip of the pen away from, such as Orks for "Orcs". */
export function suggestFaction(name: string): string | undefined {
  if (factionIn(name)) return undefined;
  const near = runsIn(wordsOf(name)).flatMap(({ key }) =>
    [...BY_NAME].flatMap(([known, faction]) => {
      const slips = known.length < 7 ? 1 : 2;
      const distance = leven(key, known, { maxDistance: slips + 1 });
      return distance <= slips && known.startsWith(key.charAt(0))
        ? [{ faction, fit: known.length - 2 * distance }]
        : [];
    }),
  );
  return bestBy(near, ({ fit }) => fit)[0]?.faction.names[0];
}
