import { z } from 'zod';
import { idField, nameField, newPlayerIdField, prose, reasonField } from '../validation/fields.ts';

/** The parts of which stored events are made. */

type DeepReadonly<Value> = Value extends object
  ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
  : Value;

/** The type of what a schema reads. */
export type Stored<Schema extends z.ZodType> = DeepReadonly<z.output<Schema>>;

/** Events are declared once, as their fields by their `type`. That gives their types, and checks an imported log. */
export type EventShapes = Readonly<Record<string, z.ZodRawShape>>;

export type EventOf<Shapes extends EventShapes> = {
  [Type in keyof Shapes & string]: Stored<z.ZodObject<Shapes[Type] & { type: z.ZodLiteral<Type> }>>;
}[keyof Shapes & string];

/** Far above what play reaches, and low enough that nothing counted out one by one takes long. */
const MOST = { count: 100_000, amount: 10_000_000, items: 20_000, characters: 20_000 } as const;

export const object = z.strictObject;
export const id = idField;
export const flag = z.boolean();
export const mark = z.literal(true).optional();
export const count = z.int().min(0).max(MOST.count);
/** A log has no last entry that play cannot pass. */
export const entryNumber = z.int().min(0);
export const amount = z.int().min(-MOST.amount).max(MOST.amount);
export const text = prose(z.string().max(MOST.characters));
export const face = z.int().min(1).max(6);
export const instant = z.iso
  .datetime('Expected a time in UTC, such as 2027-03-09T19:00:00.000Z')
  .refine((time) => /^(19[7-9]|2)/.test(time), 'This time is too far from the present');

export function list<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).max(MOST.items, { abort: true });
}

export const ids = list(id);
export const pair = z.tuple([id, id]);
export const faces = list(face);
export const throws = list(list(object({ by: id, face })));
export const modifiers = list(object({ reason: text, value: amount, clause: id }));
export const newPlayer = object({ id: newPlayerIdField, name: nameField, army: nameField });

/** The fields of a `map-edited`, besides its position. */
export const edit = { opening: flag, reason: reasonField, changes: list(text) };

export type NewPlayer = Stored<typeof newPlayer>;
