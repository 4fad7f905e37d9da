import { z } from 'zod';
import type { Campaign } from '../../campaign/campaign.ts';
import { submit } from '../../campaign/submit.ts';
import type { View } from '../../campaign/view.ts';
import type { Command } from '../../engine/contract/command.ts';
import { ruleFor } from '../../engine/contract/decide.ts';
import type { RuleSet } from '../../engine/contract/rule-set.ts';
import { refuse, type Refusal } from '../../engine/validation/refusal.ts';
import { ORGANISER } from '../../engine/vocabulary/seat.ts';
import { UnreadableFile } from '../../imports/files/unreadable-file.ts';
import type { Campaigns } from '../campaigns.ts';
import { accepted } from '../errors.ts';
import type { Idempotency } from '../idempotency.ts';
import type { Holder } from '../seats/holder.ts';
import { secureDice } from '../secrets.ts';
import { presentView } from '../views.ts';
import { checked, opened } from './envelope.ts';

const MAP_FORMAT = 1;
const DRAW = 'draw-map';

const fileSchema = z.object({
  rules: z.string(),
  ground: z.looseObject({}).refine((ground) => Object.keys(ground).length > 0, 'This is empty'),
});

function fixedMap({ name }: RuleSet): string {
  return `${name} is always played on the same map.`;
}

/** A campaign's map without its holders or forces, as the contents of a file. */
export function savedMap({ rules, state }: Campaign): object | Refusal {
  const ground = rules.archive.ground(state);
  if (ground) return { warmap: 'map', format: MAP_FORMAT, rules: rules.id, ground };
  return refuse('no-map', ruleFor(rules, DRAW) ? 'This campaign has no map yet.' : fixedMap(rules));
}

/** The command that lays out a saved map in a campaign under these rules. */
export function drawingOf(text: string, rules: RuleSet, ruleSets: readonly RuleSet[]): Command {
  const file = checked(fileSchema, opened(text, 'map', MAP_FORMAT), 'This map');
  const made = ruleSets.find(({ id }) => id === file.rules);
  if (made?.game !== rules.game) {
    const theirs = made?.name ?? 'other rules';
    throw new UnreadableFile(`This is a map for ${theirs}, and cannot be used in ${rules.name}.`);
  }
  const drawing = ruleFor(rules, DRAW);
  if (!drawing) throw new UnreadableFile(fixedMap(rules));
  return { ...checked(drawing.fields, file.ground, 'This map', ['ground']), do: DRAW };
}

/** Draws the saved map whose text this is, as the organiser. */
export async function drawSavedMap(
  campaigns: Campaigns,
  { id }: Holder,
  text: string,
  { fingerprint }: Idempotency,
): Promise<View> {
  const campaign = await campaigns.change(
    id,
    (before, now) => {
      const drawing = drawingOf(text, before.rules, campaigns.ruleSets);
      return { campaign: accepted(submit(before, ORGANISER, drawing, secureDice, now)) };
    },
    fingerprint(ORGANISER),
  );
  return presentView(campaign, ORGANISER);
}
