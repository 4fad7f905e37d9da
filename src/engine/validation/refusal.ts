/** Why a command was not carried out. Nothing has changed. */
export interface Refusal {
  /** For programs; stays the same between releases. */
  readonly code: string;
  /** For people: one plain sentence or two. */
  readonly message: string;
  /** The clause that forbids it, or null where no clause is involved. */
  readonly clause: string | null;
  /** What is malformed, field by field. */
  readonly problems?: readonly Problem[];
  readonly needs?: DiceNeeded;
  /** Battles are at a standstill, and the same command may be accepted once they go on. */
  readonly later?: true;
}

/** With real dice: the handful to roll next, and to add to the command's `dice`. */
export interface DiceNeeded {
  readonly count: number;
  readonly sides: number;
  readonly what: string;
}

/** Something wrong with a script or a request, and where. */
export interface Problem {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** The code of a command or a script that cannot be read. */
export const MALFORMED = 'malformed';

/** The code of a command that is never this seat's to give, whatever the state of play. */
export const FORBIDDEN = 'forbidden';

/** The code of a step that needs a club's rule which cannot be worked out. */
export const RULE_FAILED = 'rule-failed';

export function refuse(code: string, message: string, clause: string | null = null): Refusal {
  return { code, message, clause };
}

/** A club's own rule cannot be worked out. The step that needs it is refused, and nothing changes. */
export class RuleFailure extends Error {
  readonly refusal: Refusal;

  constructor(cause: string, clause: string | null) {
    super(`A rule cannot be worked out: ${cause}. The organiser can mend the rules.`);
    this.refusal = refuse(RULE_FAILED, this.message, clause);
  }
}

/** What `work` gives or, if a rule fails in it, what `instead` makes of the refusal. */
export function unlessRuleFails<Value, Other>(
  work: () => Value,
  instead: (refusal: Refusal) => Other,
): Value | Other {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleFailure) return instead(error.refusal);
    throw error;
  }
}

export function isRefusal(value: object): value is Refusal {
  return 'code' in value && 'message' in value;
}
