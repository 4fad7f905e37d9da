import { fold, standingPlays, type Campaign } from './campaign.ts';
import type { Published } from './club/bulletins.ts';
import { applyEvents } from './decide.ts';
import type { Entry, Play } from './entry.ts';
import { datesOf, isCoreEvent, mayKnow, type GameEvent } from './events.ts';
import { battleCount, battleNumber } from './ledger.ts';
import { openDecisions } from './open-decisions.ts';
import { namesOf } from './players.ts';
import type { Trail } from './reporting.ts';
import type { Line, RuleSet } from './rule-set.ts';
import { SPECTATOR } from './seat.ts';
import type { CoreState } from './state.ts';
import { viewOf, type View } from './view.ts';
import { capitalised } from './words.ts';

export interface Standing {
  readonly id: string;
  readonly name: string;
  /** How many of the bulletin's `unit` it holds, and how many more than before. */
  readonly count: number;
  readonly change: number;
  readonly record: string;
}

export interface Outcome {
  readonly battle: string;
  readonly title: string;
  readonly text: string;
  readonly winners: readonly string[];
}

/** The news of a stretch of the log, as a spectator may know it. */
export interface Report {
  readonly number: number;
  readonly campaign: string;
  /** "Round 3". */
  readonly title: string;
  /** The campaign has been won. */
  readonly over: boolean;
  readonly results: readonly Outcome[];
  readonly changes: readonly Line[];
  /** "tile". */
  readonly unit: string;
  readonly standings: readonly Standing[];
  /** What was awaited, then the battles that were still to be fought. After a victory, how it was won. */
  readonly next: readonly Line[];
}

/** A report, and what its map is painted from. */
export interface Edition {
  readonly report: Report;
  readonly view: View;
  readonly before: View;
  readonly trails: readonly Trail[];
}

/** `log` runs from the first entry to the last that the issue covers. What has since been taken back is left out. */
export function editionOf(campaign: Campaign, log: readonly Entry[], { number, from }: Published): Edition {
  const { rules } = campaign;
  const plays = standingPlays(campaign, log);
  const eventsOf = (some: readonly Play[]): GameEvent[] => some.flatMap(({ events }) => events);
  const founded = fold([rules], log.slice(0, 1));
  const earlier = plays.filter((play) => play.number < from);
  const events = eventsOf(plays.slice(earlier.length));
  const opening = applyEvents(rules, founded.state, eventsOf(earlier));
  const after = applyEvents(rules, opening, events);
  // Setting up the map is no change to it, so the first bulletin compares it with how play found it.
  const before = from > 1 ? opening : applyEvents(rules, founded.state, setUpIn(rules, events));
  const known = events.filter((event) => mayKnow(event, SPECTATOR));
  const boardOf = (state: CoreState): View =>
    viewOf({ ...founded, state, decisions: openDecisions(rules, state, founded.latest) }, SPECTATOR, {
      showBattle: (battle, open) =>
        open ||
        battle > battleCount(before.battles) ||
        before.battles.open.some(({ id }) => battleNumber(id) === battle),
    });
  const view = boardOf(after);
  const over = after.winners.length > 0;
  return {
    view,
    before: boardOf(before),
    trails: known.flatMap((event) => rules.reporting.trailsOf?.(event) ?? []),
    report: {
      number,
      campaign: campaign.name,
      title: titleOf(rules, before, after),
      over,
      results: resultsOf(rules, opening, after),
      changes: known
        .filter((event) => rules.reporting.isNews(event))
        .flatMap((event) => rules.describe(event, after)),
      ...standingsOf(rules, before, after),
      next: over ? victoryIn(known, view) : whatIsNext(rules, after, view),
    },
  };
}

function setUpIn({ reporting }: RuleSet, events: readonly GameEvent[]): readonly GameEvent[] {
  const first = events.findIndex((event) => reporting.isNews(event) || reporting.endsRound?.(event));
  return first < 0 ? events : events.slice(0, first);
}

function titleOf({ reporting }: RuleSet, { round: first }: CoreState, after: CoreState): string {
  if (after.winners.length > 0) return `Victory for ${namesOf(after, after.winners)}`;
  const { roundWord } = reporting;
  const span = (last: number): string =>
    last > first ? `${roundWord}s ${first} to ${last}` : `${roundWord} ${first}`;
  if (!reporting.endsRound) return `Club night: ${span(after.round)}`;
  return capitalised(after.round > first ? span(after.round - 1) : `${span(first)} so far`);
}

/** The results that are new, or that have been corrected. */
export function resultsOf(rules: RuleSet, before: CoreState, after: CoreState): Outcome[] {
  const earlier = new Map(before.battles.closed.map((battle) => [battle.id, battle]));
  return after.battles.closed.flatMap((battle) => {
    const { id, title, result } = rules.fixture(after, battle);
    const old = earlier.get(id);
    const told = old && rules.fixture(after, old).result?.text;
    return result && result.text !== told
      ? [{ battle: id, title, ...result, text: capitalised(result.text) }]
      : [];
  });
}

export function standingsOf(
  rules: RuleSet,
  before: CoreState,
  after: CoreState,
): Pick<Report, 'unit' | 'standings'> {
  const { unit, holders } = rules.territory(after);
  const held = new Map(rules.territory(before).holders.map(({ id, count }) => [id, count]));
  const standings = rules.reporting
    .ranking(after)
    .toSorted((a, b) => Number(after.winners.includes(b.id)) - Number(after.winners.includes(a.id)))
    .flatMap(({ id, record }) =>
      holders
        .filter((holder) => holder.id === id)
        .map((holder) => ({ ...holder, record, change: holder.count - (held.get(id) ?? 0) })),
    );
  return { unit, standings };
}

function victoryIn(events: readonly GameEvent[], { awaited }: View): Line[] {
  const won = events.filter(isCoreEvent).findLast((event) => event.type === 'won');
  return [
    { text: awaited.sentence, clause: null },
    ...(won ? [{ text: `${capitalised(won.reason)}.`, clause: won.clause }] : []),
  ];
}

function whatIsNext(rules: RuleSet, state: CoreState, { awaited }: View): Line[] {
  const dates = datesOf(state);
  const fixtures = state.battles.open.map((battle): Line => {
    const { id, title, agreed } = rules.fixture(state, battle);
    const [text, when] = [`${agreed ? 'To be fought' : 'Proposed'}: ${title}`, dates[id]];
    return when === undefined ? { text: `${text}.`, clause: null } : { text: `${text},`, clause: null, when };
  });
  return [{ text: awaited.sentence, clause: null }, ...fixtures];
}
