import { found, type Campaign } from '../campaign/campaign.ts';
import { resumed } from '../campaign/public-log.ts';
import type { RuleSet } from '../engine/contract/rule-set.ts';
import { seededDice } from '../engine/dice/dice.ts';
import { PLAIN_WORDS } from '../engine/validation/problems.ts';
import { calendarOf } from './calendar.ts';
import type { Question } from './run.ts';

/** A question without the asker's assumptions and seed. */
export type Subject = Pick<Question, 'rules' | 'state' | 'recruits' | 'calendar'>;

/** A campaign that does not exist yet. Throws zod's error if the options are not valid. */
export function newCampaign(rules: RuleSet, players: number, options: object = {}, pack?: unknown): Subject {
  const { state } = found(
    rules,
    rules.name,
    rules.setup.parse({ options, players: [], ...(pack !== undefined && { pack }) }, PLAIN_WORDS),
    seededDice(0),
  );
  return { rules: rules.id, state, recruits: players };
}

/**
 * A campaign as it stands, folded from its `publicLog`. A plan that was sealed is chosen afresh in each run.
 * Its timetable is read from `now`, which is the time of its last entry unless given.
 */
export function asItStands(
  campaign: Campaign,
  recruits = 0,
  now: string | undefined = campaign.latest.at,
): Subject {
  const { state } = resumed(campaign, new Date(0).toISOString());
  return { rules: campaign.rules.id, state, recruits, calendar: calendarOf(campaign, now) };
}
