import { dequal } from 'dequal/lite';
import type { Command, CommandRule } from '../contract/command.ts';
import type { RuleSet } from '../contract/rule-set.ts';
import { refuse } from '../validation/refusal.ts';
import type { Wait } from '../views/waits.ts';
import { clocksAfter, type Clocks } from './clocks.ts';
import type { Entry } from './entry.ts';
import type { CoreState } from './state.ts';

export const PASSED = refuse(
  'passed',
  'Play has moved on since this page last looked. Here is how things stand now.',
);

interface Since {
  /** The go's name, or the position, the terms, the dispute or the date itself. */
  readonly matter: unknown;
  /** The entry from which it has stood as it does now. */
  readonly since: number;
}

/** When the present go began, when the board and each battle's proposal and date last changed, and each wait with its clock. */
export interface OpenDecisions {
  readonly go: Since;
  readonly board: Since;
  readonly proposals: ReadonlyMap<unknown, Since>;
  readonly dates: ReadonlyMap<unknown, Since>;
  readonly waits: readonly Wait[];
  readonly clocks: Clocks;
}

interface Continuity {
  /** False after a rewind, or the undoing of one: every decision is then a new one. */
  readonly unbroken: boolean;
  /** The clocks that a rewind goes back to. */
  readonly rewoundTo?: Clocks | undefined;
}

export function openDecisions(
  rules: RuleSet,
  state: CoreState,
  entry: Entry,
  last?: OpenDecisions,
  { unbroken, rewoundTo }: Continuity = { unbroken: true },
): OpenDecisions {
  const before = unbroken ? last : undefined;
  const dated = (matter: unknown, was: Since | undefined): Since =>
    was && was.matter === matter ? was : { matter, since: entry.number };
  const position = rules.position(state);
  const unchanged = before && dequal(before.board.matter, position);
  const waits = rules.waits(state);
  return {
    go: dated(rules.go(state), before?.go),
    board: { matter: position, since: unchanged ? before.board.since : entry.number },
    proposals: new Map(
      state.proposals.map((open) => [
        open.battle,
        dated(open.dispute ?? open.terms, before?.proposals.get(open.battle)),
      ]),
    ),
    dates: new Map(
      Object.entries(state.dates).map(([battle, date]) => [battle, dated(date, before?.dates.get(battle))]),
    ),
    waits,
    clocks: clocksAfter(entry, waits, last?.clocks, rewoundTo),
  };
}

/** Whether the command answers a decision that has given way to another since its sender last looked. */
export function hasPassed(
  decisions: OpenDecisions,
  rule: CommandRule | undefined,
  command: Command,
): boolean {
  if (command.seen === undefined || !rule?.answers) return false;
  const { go, board, proposals, dates } = decisions;
  const decision = { go, board, proposal: proposals.get(command.battle), date: dates.get(command.battle) }[
    rule.answers
  ];
  return decision !== undefined && decision.since > command.seen;
}
