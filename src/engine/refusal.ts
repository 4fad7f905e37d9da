/** Why a command was not carried out. Nothing has changed. */
export interface Refusal {
  /** For programs; stays the same between releases. */
  readonly code: string;
  /** For people: one plain sentence or two. */
  readonly message: string;
  /** The clause that forbids it, or null where no clause is involved. */
  readonly clause: string | null;
}

/** The code of a command that is never this seat's to give, whatever the state of play. */
export const FORBIDDEN = 'forbidden';

export function refuse(code: string, message: string, clause: string | null = null): Refusal {
  return { code, message, clause };
}

export function isRefusal(value: object): value is Refusal {
  return 'code' in value && 'message' in value;
}
