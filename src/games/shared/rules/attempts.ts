import { battleNumber } from '../../../engine/battles/ledger.ts';
import {
  offering,
  type BattlePrompt,
  type Command,
  type CommandRule,
} from '../../../engine/contract/command.ts';
import type { GameEvent } from '../../../engine/log/events.ts';
import type { CoreState } from '../../../engine/log/state.ts';
import { battleFields, idField } from '../../../engine/validation/fields.ts';
import { isRefusal, type Refusal } from '../../../engine/validation/refusal.ts';
import { bestBy, countWhere } from '../../../util/arrays.ts';
import {
  oddsOf,
  rollConquest,
  type Assault,
  type ConquestNumbers,
  type ConquestRoll,
  type Odds,
} from './conquest.ts';
import { namedTile, type Tile } from './tiles.ts';

/** P17: earned by a win, and not yet used. */
export interface Attempt {
  readonly battle: string;
  readonly player: string;
  readonly loser: string;
  readonly moral: boolean;
}

interface WithAttempts extends CoreState {
  readonly options: ConquestNumbers;
  readonly attempts: readonly Attempt[];
  /** Who has rolled for a tile in this round, once for each roll. */
  readonly attemptsMade: readonly string[];
}

type AttemptOf<State extends WithAttempts> = State['attempts'][number];

/** One for each of the player's wins that still has an attempt, oldest battle first. */
export function attemptsOf<State extends WithAttempts>(
  { attempts }: State,
  player: string,
): AttemptOf<State>[] {
  const byBattle = new Map(attempts.filter((one) => one.player === player).map((one) => [one.battle, one]));
  return [...byBattle.values()].sort((a, b) => battleNumber(a.battle) - battleNumber(b.battle));
}

/** What a rule set says about the use of an attempt. */
export interface Conquering<State extends WithAttempts, Event extends GameEvent, Place> extends Pick<
  CommandRule<State>,
  'summary' | 'answers' | 'barred'
> {
  readonly noAttempt: Refusal;
  /** The tiles that the attempt's map has, and what a choice says of where that is. */
  ground(state: State, attempt: AttemptOf<State>): { readonly tiles: readonly Tile[]; readonly place: Place };
  targets(state: State, attempt: AttemptOf<State>): readonly Tile[];
  notATarget(state: State, attempt: AttemptOf<State>): Refusal;
  /** The attacker's tiles, and the target's shield. */
  approach(state: State, attempt: AttemptOf<State>, target: Tile): Pick<Assault, 'from' | 'shield'>;
  made(attempt: AttemptOf<State>, target: Tile, roll: ConquestRoll): Event;
}

const fields = battleFields.extend({ tile: idField });

/** P19: the command that rolls for a tile, with the exact odds of each target as its prompt. */
export function conquerCommand<State extends WithAttempts, Event extends GameEvent, Place extends object>(
  conquering: Conquering<State, Event, Place>,
): CommandRule<State, Event, typeof fields, BattlePrompt<Place & Odds & { readonly tile: string }>> {
  const assaultOn = (state: State, attempt: AttemptOf<State>, target: Tile): Assault => ({
    target,
    moral: attempt.moral,
    earlierAttempts: countWhere(state.attemptsMade, (id) => id === attempt.player),
    ...conquering.approach(state, attempt, target),
  });
  return {
    summary: conquering.summary,
    givenBy: ['player'],
    fields,
    answers: conquering.answers,
    barred: (state, player) => conquering.barred?.(state, player),
    prompt: (state, player) =>
      offering(
        attemptsOf(state, player).flatMap((attempt) => {
          const { place } = conquering.ground(state, attempt);
          return conquering.targets(state, attempt).map((tile) => ({
            battle: attempt.battle,
            tile: tile.id,
            ...place,
            ...oddsOf(assaultOn(state, attempt, tile), state.options),
          }));
        }),
      ),
    decide(state, { battle, tile: id }, player, dice) {
      const attempt = attemptsOf(state, player).find((one) => one.battle === battle);
      if (!attempt) return conquering.noAttempt;
      const tile = namedTile(conquering.ground(state, attempt).tiles, id);
      if (isRefusal(tile)) return tile;
      if (!conquering.targets(state, attempt).includes(tile)) return conquering.notATarget(state, attempt);
      return [
        conquering.made(attempt, tile, rollConquest(assaultOn(state, attempt, tile), state.options, dice)),
      ];
    },
    examples: ({ choices }) => choices.map(({ battle, tile }) => ({ battle, tile })),
  };
}

/** A failed attempt costs nothing, so the likeliest is always worth rolling. */
export function bestAttempt(
  choices: readonly { readonly battle: string; readonly tile: string; readonly chance: number }[] = [],
): Command | undefined {
  const hopeful = choices.filter(({ chance }) => chance > 0);
  const [best] = bestBy(
    hopeful.filter(({ battle }) => battle === hopeful[0]?.battle),
    ({ chance }) => chance,
  );
  return best && { do: 'conquer', battle: best.battle, tile: best.tile };
}
