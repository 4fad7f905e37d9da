import { nextAction } from '../club/club.ts';
import { PAUSE } from '../club/vocabulary/timetable.ts';
import type { Command } from '../engine/contract/command.ts';
import type { Dice } from '../engine/dice/dice.ts';
import { isRefusal, RULE_FAILED, type Refusal } from '../engine/validation/refusal.ts';
import { ORGANISER } from '../engine/vocabulary/seat.ts';
import { record, type Campaign } from './campaign.ts';
import { commandSchema } from './command-schema.ts';
import { submit } from './submit.ts';

/** When Warmap has next to do something by itself, in UTC, so that instants sort as text. */
export function dueAt(campaign: Campaign, now: string): string | null {
  const action = nextAction(campaign.club, campaign, now);
  return action ? new Date(action.at).toISOString() : null;
}

/** The campaign after its next scheduled action or, if that is not due yet, as it is. */
export function runNextAction(campaign: Campaign, now: string, dice: Dice): Campaign {
  const action = nextAction(campaign.club, campaign, now);
  if (!action || Date.parse(action.at) > Date.parse(now)) return campaign;
  const logged = { number: campaign.latest.number + 1, at: now, by: ORGANISER, byClock: true } as const;
  if ('event' in action)
    return record(campaign, { kind: 'minute', ...logged, affair: action.affair, event: action.event });
  const give = (command: Command): Campaign | Refusal =>
    submit(campaign, ORGANISER, commandSchema(campaign.rules).parse(command), dice, now);
  const outcome = give(action.command);
  const after = isRefusal(outcome) && outcome.code === RULE_FAILED ? give(PAUSE) : outcome;
  if (isRefusal(after)) throw new Error(`The action ${action.command.do} was refused: ${after.message}`);
  return record(campaign, { ...after.latest, ...logged });
}
