import type { Campaign } from './campaign.ts';
import { describeMinute } from './club/club.ts';
import type { Entry } from './entry.ts';
import { isCoreEvent, mayKnow, type CoreEvent, type GameEvent } from './events.ts';
import { describeChanges } from './options.ts';
import { nameOf, namesOf } from './players.ts';
import type { Line } from './rule-set.ts';
import { ORGANISER, type Seat } from './seat.ts';

/** An entry as one viewer may read it. */
export interface ChronicleEntry {
  readonly number: number;
  readonly by: Seat;
  readonly lines: readonly Line[];
  /** How it came about, where that was not a player's own doing. */
  readonly note: string | null;
  readonly undone: boolean;
}

export function chronicleEntry(campaign: Campaign, entry: Entry, viewer: Seat): ChronicleEntry {
  return {
    number: entry.number,
    by: entry.by,
    lines: linesOf(campaign, entry, viewer),
    note: noteOn(campaign, entry),
    undone: campaign.undone.includes(entry.number),
  };
}

function linesOf(campaign: Campaign, entry: Entry, viewer: Seat): Line[] {
  const told = (events: readonly GameEvent[]): Line[] =>
    events.filter((event) => mayKnow(event, viewer)).flatMap((event) => describe(campaign, event));
  switch (entry.kind) {
    case 'founding':
      return [
        plain(`${entry.name} is founded, under the rules of ${campaign.rules.name}.`),
        ...told(entry.events),
      ];
    case 'play':
      return told(entry.events);
    case 'undoing':
      return [plain(`${who(campaign, entry.by)} takes back their last step.`)];
    case 'minute':
      return mayKnow(entry.event, viewer) ? [...describeMinute(entry, campaign.state)] : [];
    case 'reissue':
      return [
        plain(`${who(campaign, entry.seat)} has been given a new link. Any older one no longer works.`),
      ];
  }
}

function noteOn({ state }: Campaign, entry: Entry): string | null {
  if (entry.kind !== 'play') return null;
  if (entry.byClock)
    return `Time was up, so Warmap acted${entry.for === null ? '' : ` for ${nameOf(state, entry.for)}`}.`;
  const notes = [
    ...(entry.for === null ? [] : [`The organiser acted for ${nameOf(state, entry.for)}.`]),
    ...(entry.typed
      ? [`Real dice, typed in by ${entry.by === ORGANISER ? 'the organiser' : nameOf(state, entry.by)}.`]
      : []),
    ...(entry.scripted ? ['From the script that this campaign was made with.'] : []),
  ];
  return notes.join(' ') || null;
}

function describe(campaign: Campaign, event: GameEvent): readonly Line[] {
  return isCoreEvent(event) ? describeCore(campaign, event) : campaign.rules.describe(event, campaign.state);
}

function describeCore(campaign: Campaign, event: CoreEvent): Line[] {
  const { rules, state } = campaign;
  switch (event.type) {
    case 'proposed':
      return [rules.describeProposal(event, state)];
    case 'disputed': {
      const why = event.reason === null ? '.' : `: “${event.reason}”`;
      return [plain(`${who(campaign, event.by)} disputes the result${why}`)];
    }
    case 'proposal-closed': {
      if (event.outcome === 'overtaken') return [];
      const verb = { confirmed: 'confirms', declined: 'declines', withdrawn: 'withdraws the proposal' };
      return [plain(`${who(campaign, event.by)} ${verb[event.outcome]}.`)];
    }
    case 'battle-dated': {
      const { by, date } = event;
      if (date === null) return [plain(`${who(campaign, by)} takes the date off a battle.`)];
      return [{ ...plain(`${who(campaign, by)} sets the battle for`), when: date }];
    }
    case 'options-set':
      return describeChanges(rules.optionsSchema, event.changes);
    case 'won':
      return [
        {
          text: `The campaign is won by ${namesOf(state, event.winners)}: ${event.reason}.`,
          clause: event.clause,
        },
      ];
  }
}

function who({ state }: Campaign, seat: Seat): string {
  return seat === ORGANISER ? 'The organiser' : nameOf(state, seat);
}

function plain(text: string): Line {
  return { text, clause: null };
}
