import { flag, id, mark, object, type Stored } from '../../../engine/log/shapes.ts';

export const result = object({
  /** Null for a draw. */
  winner: id.nullable(),
  moral: flag,
  /** The organiser gave it, with no game. */
  awarded: mark,
});
export type Result = Stored<typeof result>;
