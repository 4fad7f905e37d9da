import { z } from 'zod';
import { CLUB_FEATURES } from '../club/features.ts';
import type { RuleSet } from '../engine/contract/rule-set.ts';
import type { Entry } from '../engine/log/entry.ts';
import { CORE_EVENTS, type GameEvent } from '../engine/log/events.ts';
import {
  entryNumber,
  flag,
  id,
  ids,
  instant,
  list,
  mark,
  object,
  type EventShapes,
} from '../engine/log/shapes.ts';
import { pastResult } from '../engine/log/state.ts';
import { nameField, reasonField } from '../engine/validation/fields.ts';
import { memoize } from '../util/memoize.ts';

/** The engine's events, with the parts that each rule set shapes for itself. */
function coreShapes({ archive, margin, optionsSchema }: RuleSet): EventShapes {
  const past = pastResult.extend(margin.fields.shape);
  return {
    ...CORE_EVENTS,
    proposed: { ...CORE_EVENTS.proposed, terms: archive.terms },
    'results-recorded': { results: list(past) },
    'past-result-changed': { ...CORE_EVENTS['past-result-changed'], was: past, now: past.nullable() },
    'options-set': { ...CORE_EVENTS['options-set'], options: archive.options ?? optionsSchema },
  };
}

/** Objects that are told apart by one field, from the shapes of the rest by that field's value. */
function oneOf<Value>(field: string, shapes: EventShapes): z.ZodType<Value> {
  const variants = Object.entries(shapes).map(([name, shape]) =>
    object({ [field]: z.literal(name), ...shape }),
  );
  return z.discriminatedUnion(field, variants as [z.ZodObject], {
    error: `Warmap knows no such ${field}`,
  }) as z.ZodType<Value>;
}

function buildSchema(rules: RuleSet): z.ZodType<Entry & { readonly at: string }> {
  const events = list(oneOf<GameEvent>('type', { ...coreShapes(rules), ...rules.archive.events }));
  const features = Object.entries(CLUB_FEATURES).map(([affair, feature]) => ({
    affair,
    event: oneOf('type', feature.events),
  }));
  const logged = { number: entryNumber, by: id, at: instant, byClock: mark };
  const kind = (name: Entry['kind'], shape: z.ZodRawShape): z.ZodObject =>
    object({ kind: z.literal(name), ...logged, ...shape });
  const ofClub = features.map(({ affair, event }) => kind('minute', { affair: z.literal(affair), event }));
  return z.discriminatedUnion(
    'kind',
    [
      kind('founding', { name: nameField, rules: z.literal(rules.id), setup: rules.archive.setup, events }),
      kind('play', { for: id.nullable(), events, barrier: flag, scripted: mark, typed: mark }),
      kind('undoing', { for: id.nullable(), undone: entryNumber, reseated: ids.optional() }),
      kind('reissue', { seat: id }),
      kind('rewinding', {
        to: entryNumber,
        reason: reasonField,
        unseated: ids,
        revealed: flag,
        keepsClocks: mark,
      }),
      kind('succession', { seat: id, name: nameField }),
      kind('renaming', { seat: id, was: nameField, name: nameField }),
      z.discriminatedUnion('affair', ofClub as [z.ZodObject], { error: 'Warmap knows no such affair' }),
    ],
    { error: 'Warmap knows no such kind of entry' },
  ) as z.ZodType as z.ZodType<Entry & { readonly at: string }>;
}

/** Reads one dated entry of a campaign under these rules. */
export const entrySchema = memoize(buildSchema);
