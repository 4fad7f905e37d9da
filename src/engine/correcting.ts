import { z } from 'zod';
import type { CommandRule } from './command.ts';
import type { CoreEvent, GameEvent } from './events.ts';
import { battleFields, idField, reasonField } from './fields.ts';
import { namedBattle, type Numbered } from './ledger.ts';
import { nameOf, namesOf } from './players.ts';
import { isRefusal, refuse, type Refusal } from './refusal.ts';
import type { Line } from './rule-set.ts';
import type { BattleOf, CoreState, Player, Terms } from './state.ts';
import { badVerdict, columnOf, verdictOf, type Verdict } from './verdicts.ts';

const fields = battleFields.extend({
  winner: idField.describe('A player, a side, or `draw`.'),
  moral: z.boolean().default(false),
  keepMap: z.boolean().default(false).describe('Leave on the map whatever the wrong result won.'),
  reason: reasonField,
});

/** What each rule set's event for a correction holds. */
export interface Correction {
  readonly battle: string;
  /** Its players, or its sides. */
  readonly between: readonly string[];
  readonly was: Verdict;
  readonly now: Required<Verdict>;
  readonly reason: string;
}

type Fought = CoreState<Player, Terms, Numbered & { readonly result: Verdict | null }>;

/** What comes of a correction. */
export interface Mending<Event> {
  readonly events: readonly Event[];
  /** A sentence for each thing that came of the wrong result, and cannot be taken back. */
  readonly remarks: readonly string[];
}

/** What a rule set says about a result that was wrong. */
export interface Correcting<State extends Fought, Event extends GameEvent> {
  between(battle: BattleOf<State>): readonly string[];
  hasMoralWins(battle: BattleOf<State>): boolean;
  /**
   * Sets the record right, gives back what the wrong result won if that is as it was left, and rewards the true winner.
   * With `keepMap` nothing is given back, and the reward follows only while the battle's round lasts.
   */
  corrected(state: State, battle: BattleOf<State>, correction: Correction, keepMap: boolean): Mending<Event>;
}

/** Any battle with a result can be corrected. The prompt names only the latest, so that it does not grow with age. */
export interface CorrectionPrompt {
  readonly latest: { readonly battle: string; readonly otherWinners: readonly string[] };
}

export const SAME_RESULT = refuse('same-result', 'That is the result on record already.');

const NO_RESULT = refuse('no-result', 'That battle has no result to correct.');

/** The command by which the organiser changes who won a battle that is over. */
export function correctResultCommand<State extends Fought, Event extends GameEvent>(
  correcting: Correcting<State, Event>,
): CommandRule<State, Event | CoreEvent<never>, typeof fields, CorrectionPrompt> {
  function objection(
    state: State,
    battle: BattleOf<State>,
    { between, was, now }: Correction,
  ): Refusal | undefined {
    const bad = badVerdict(state, between, now);
    if (bad) return bad;
    if (now.moral && !correcting.hasMoralWins(battle))
      return refuse('bad-winner', 'A battle of this kind has no moral wins.');
    const same = now.winner === was.winner && now.moral === (was.moral ?? false);
    return same ? SAME_RESULT : undefined;
  }

  return {
    summary:
      'Change who won a battle that is over, with a reason. What the wrong result won is given back, if it is as it was left.',
    givenBy: ['organiser'],
    fields,
    previewedAlone: true,
    prompt(state) {
      const battle = state.battles.closed.findLast(({ result }) => result);
      if (!battle) return undefined;
      const otherWinners = correcting.between(battle).filter((id) => id !== battle.result?.winner);
      return { latest: { battle: battle.id, otherWinners } };
    },
    decide(state, { battle: id, winner, moral, keepMap, reason }) {
      const battle =
        state.battles.closed.find((one) => one.id === id) ?? namedBattle(state.battles, id, () => NO_RESULT);
      if (isRefusal(battle)) return battle;
      const { result } = battle;
      if (!result) return NO_RESULT;
      const correction = {
        battle: id,
        between: correcting.between(battle),
        was: { winner: result.winner, moral: result.moral ?? false },
        now: verdictOf({ winner, moral }),
        reason,
      };
      const refusal = objection(state, battle, correction);
      if (refusal) return refusal;
      const { events, remarks } = correcting.corrected(state, battle, correction, keepMap);
      return remarks.length > 0
        ? [...events, { type: 'correction-incomplete', battle: id, remarks }]
        : events;
    },
    examples: ({ latest: { battle, otherWinners } }) =>
      otherWinners.flatMap((winner) =>
        [false, true].map((keepMap) => ({ battle, winner, keepMap, reason: 'The wrong name was ticked' })),
      ),
  };
}

export function describeCorrection(state: CoreState, { between, was, now, reason }: Correction): Line {
  const inWords = ({ winner, moral }: Verdict): string =>
    winner === null ? 'a draw' : `a ${moral ? 'moral ' : ''}win for ${nameOf(state, winner)}`;
  return {
    text: `The organiser corrects the battle between ${namesOf(state, between)}, from ${inWords(was)} to ${inWords(now)}: “${reason}”`,
    clause: null,
  };
}

/** A change of verdict or, with none `now`, a battle that is taken off the record. */
export interface Recount {
  readonly was: Verdict;
  readonly now: Verdict | null;
}

/** A player's record, with one battle moved to the column where it belongs. */
export function recounted<Tally extends Readonly<Record<'won' | 'drawn' | 'lost', number>>>(
  tally: Tally,
  player: string,
  { was, now }: Recount,
): Tally {
  const [from, to] = [columnOf(was, player), now && columnOf(now, player)];
  return from === to ? tally : { ...tally, [from]: tally[from] - 1, ...(to && { [to]: tally[to] + 1 }) };
}
