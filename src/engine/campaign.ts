import { applyMinute, NEW_CLUB, noticed, type Club } from './club/club.ts';
import { applyEvents, withConsequences } from './decide.ts';
import type { Dice } from './dice.ts';
import type { Entry, Founding, Play } from './entry.ts';
import { UNDO_DEPTH } from './limits.ts';
import { present } from './lists.ts';
import { openDecisions, type OpenDecisions } from './open-decisions.ts';
import type { RuleSet, Setup } from './rule-set.ts';
import { ORGANISER } from './seat.ts';
import type { CoreState } from './state.ts';

/** A log, folded. It is immutable: each entry gives a new one. */
export interface Campaign {
  readonly rules: RuleSet;
  readonly name: string;
  readonly state: CoreState;
  readonly club: Club;
  /** The last entry. Its number is the campaign's version. */
  readonly latest: Entry;
  /** The plays that can still be taken back, oldest first. All are one seat's. */
  readonly undoable: readonly { readonly play: Play; readonly before: CoreState }[];
  /** The numbers of the entries that have been taken back. */
  readonly undone: readonly number[];
  readonly decisions: OpenDecisions;
  /** The entry with which the options last changed. */
  readonly rulesVersion: number;
}

export function found(rules: RuleSet, name: string, setup: Setup, dice: Dice): Campaign {
  const { events } = withConsequences(rules, rules.start(setup), [], dice);
  return founded(rules, { kind: 'founding', number: 1, by: ORGANISER, name, rules: rules.id, setup, events });
}

function founded(rules: RuleSet, latest: Founding): Campaign {
  const state = applyEvents(rules, rules.start(latest.setup), latest.events);
  const decisions = openDecisions(rules, state, latest);
  return {
    rules,
    name: latest.name,
    state,
    club: NEW_CLUB,
    latest,
    undoable: [],
    undone: [],
    decisions,
    rulesVersion: latest.number,
  };
}

/** The campaign after one more entry. No rule is consulted, so an old log folds whatever the rules now say. */
export function record(campaign: Campaign, entry: Entry): Campaign {
  const next = { ...campaign, ...effectOf(campaign, entry), latest: entry };
  const { rules, state } = next;
  return {
    ...next,
    club: noticed(next.club, next),
    decisions: openDecisions(rules, state, entry, campaign.decisions),
    rulesVersion: state.options === campaign.state.options ? campaign.rulesVersion : entry.number,
  };
}

function effectOf({ rules, state, club, undoable, undone }: Campaign, entry: Entry): Partial<Campaign> {
  switch (entry.kind) {
    case 'founding':
      throw new Error(`Entry ${entry.number} founds the campaign a second time`);
    case 'play': {
      const run = undoable.filter(({ play }) => play.by === entry.by).slice(1 - UNDO_DEPTH);
      return {
        state: applyEvents(rules, state, entry.events),
        undoable: entry.barrier ? [] : [...run, { play: entry, before: state }],
      };
    }
    case 'undoing':
      return {
        state: present(undoable.at(-1), 'the play that is undone').before,
        undoable: undoable.slice(0, -1),
        undone: [...undone, entry.undone],
      };
    case 'minute':
      return { club: applyMinute(club, entry) };
    case 'reissue':
      return {};
  }
}

/** The campaign after each entry of a log, with whichever of the rule sets its first entry names. */
export function* replay(
  ruleSets: readonly RuleSet[],
  [first, ...rest]: readonly Entry[],
): Generator<Campaign> {
  if (first?.kind !== 'founding') throw new Error('The log does not start with a founding entry');
  const rules = ruleSets.find(({ id }) => id === first.rules);
  let campaign = founded(present(rules, `the rule set ${first.rules}`), first);
  yield campaign;
  for (const entry of rest) yield (campaign = record(campaign, entry));
}

/** The campaign after a whole log. */
export function fold(ruleSets: readonly RuleSet[], log: readonly Entry[]): Campaign {
  let last: Campaign | undefined;
  for (last of replay(ruleSets, log));
  return present(last, 'a founding entry');
}
