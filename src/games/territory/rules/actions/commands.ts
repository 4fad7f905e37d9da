import { z } from 'zod';
import { offering, type Command, type Decision } from '../../../../engine/contract/command.ts';
import type { Dice } from '../../../../engine/dice/dice.ts';
import { namesOf } from '../../../../engine/players/players.ts';
import { idField } from '../../../../engine/validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { groupBy, unique } from '../../../../util/arrays.ts';
import { memoize } from '../../../../util/memoize.ts';
import { withArticle } from '../../../../util/text.ts';
import { oddsOf, rolled, type Odds } from '../../../shared/rules/conquest.ts';
import { namedTile } from '../../../shared/rules/tiles.ts';
import { TARGETS } from '../../vocabulary/pack-terms.ts';
import { command } from '../command.ts';
import { Step } from '../effects/step.ts';
import type { OwnEvent } from '../events.ts';
import { scopeOf } from '../formulas/scope.ts';
import { placeCalled } from '../map/land.ts';
import { notInSupply, piecesLeft } from '../map/supply.ts';
import { cite, packOf, type Action } from '../pack/pack.ts';
import { settingsOf } from '../settings.ts';
import type { State } from '../state.ts';
import {
  aimsOf,
  cannotUse,
  objectionTo,
  piecesFor,
  placesFor,
  priceOf,
  rewardsFor,
  scopeFor,
  type Aim,
  type Price,
} from './choices.ts';
import { perform } from './performing.ts';
import { rollFor } from './rolls.ts';

/** `conquer`, `build` and `act` are one command each for the three kinds of action. */

/** One legal use of an action. With no roll it has no odds but its `chance`, which is 1. */
export type ActionChoice = {
  readonly action: string;
  /** The win that it uses up. */
  readonly battle: string | null;
  readonly tile: string | null;
  readonly price: readonly Price[];
  /** The kinds that it can build there. */
  readonly pieces?: readonly string[];
} & (Odds | { readonly chance: 1 });

const byKind = memoize((actions: readonly Action[]) => groupBy(actions, ({ kind }) => kind));

function actionsOf(state: State, kind: Action['kind']): readonly Action[] {
  return byKind(settingsOf(state).actions).get(kind) ?? [];
}

export function choicesFor(state: State, kind: Action['kind'], player: string): ActionChoice[] {
  const shared = scopeOf(state);
  const left = kind === 'build' ? piecesLeft(state) : undefined;
  return Array.from(aimsOf(state, actionsOf(state, kind), player), (aim) => {
    const { action, reward, tile } = aim;
    const scope = scopeFor(shared, aim);
    const roll = rollFor(action, scope);
    const choice = {
      action: action.id,
      battle: reward?.battle ?? null,
      tile: tile?.id ?? null,
      price: priceOf(action, scope),
    };
    return Object.assign(
      choice,
      left && { pieces: piecesFor(action, tile, left) },
      roll ? oddsOf(roll) : { chance: 1 as const },
    );
  });
}

function barredFrom(kind: Action['kind']): (state: State, player: string) => Refusal | undefined {
  return (state, player) => {
    const refusals = actionsOf(state, kind).map((action) => cannotUse(state, action, player));
    if (refusals.length > 0) return refusals.includes(undefined) ? undefined : refusals[0];
    const clause = packOf(state).actions.find((action) => action.kind === kind)?.clause ?? null;
    return kind === 'build'
      ? refuse('no-building', 'This campaign has no building.', clause)
      : refuse('no-action', 'These rules have no such action.', clause);
  };
}

interface Given {
  readonly action?: string | undefined;
  readonly battle?: string | null | undefined;
  readonly tile?: string | null | undefined;
  readonly piece?: string;
}

function notATarget(state: State, { action, reward }: Aim): Refusal {
  const { word } = packOf(state).board;
  if (action.kind === 'build' && action.on === 'own')
    return refuse('not-yours', `You can build only on ${withArticle(word)} of your own.`, action.clause);
  if (action.on !== 'loser' || !reward)
    return refuse(
      'not-a-target',
      `“${action.name}” is aimed at ${TARGETS[action.on].replace('place', word)}.`,
      action.clause,
    );
  const prize =
    reward.tile === undefined
      ? `${withArticle(word)} of ${namesOf(state, reward.losers ?? [reward.loser], 'or')}’s`
      : placeCalled(state, reward.tile);
  return refuse('not-a-target', `That win earns an attempt on ${prize}.`, cite(state, 'attempts'));
}

function wrongPiece(state: State, { action, tile }: Aim, piece: string | undefined): Refusal | undefined {
  if (piece === undefined) return undefined;
  const allowed = piecesFor(action, tile, [piece]).length > 0;
  return (
    notInSupply(state, piece) ??
    (allowed
      ? undefined
      : refuse('wrong-building', `“${action.name}” does not build that there.`, action.clause))
  );
}

/** What a command means. It may leave out the action and the win, and then has the first that will serve. */
export function aimOf(state: State, kind: Action['kind'], player: string, given: Given): Aim | Refusal {
  const tile = given.tile ? namedTile(state.tiles, given.tile) : undefined;
  const noAttempt = (): Refusal =>
    refuse('no-attempt', 'You have no attempt left from that battle.', cite(state, 'attempts'));
  const outcomes = actionsOf(state, kind)
    .filter(({ id }) => id === (given.action ?? id))
    .flatMap((action): (Aim | Refusal)[] => {
      const rewards = rewardsFor(state, action, player).filter(
        (reward) => !given.battle || reward?.battle === given.battle,
      );
      const refusal = cannotUse(state, action, player) ?? (rewards.length > 0 ? undefined : noAttempt());
      if (refusal) return [refusal];
      if (tile && isRefusal(tile)) return [tile];
      return rewards.map((reward) => {
        const aim = { action, player, reward, tile };
        if (!placesFor(state, aim).includes(tile)) return notATarget(state, aim);
        return (
          objectionTo(action, scopeFor(scopeOf(state), aim)) ?? wrongPiece(state, aim, given.piece) ?? aim
        );
      });
    });
  return (
    outcomes.find((outcome) => !isRefusal(outcome)) ??
    outcomes[0] ??
    refuse('no-action', `These rules have no such action as “${given.action ?? ''}”.`)
  );
}

function deciding(
  kind: Action['kind'],
): (state: State, given: Given, player: string, dice: Dice) => Decision<OwnEvent> {
  return (state, given, player, dice) => {
    const aim = aimOf(state, kind, player, given);
    if (isRefusal(aim)) return aim;
    const roll = rollFor(aim.action, scopeFor(scopeOf(state), aim));
    const what = kind === 'take' ? 'the conquest' : `“${aim.action.name}”`;
    return perform(new Step(state, dice), aim, roll && rolled(roll, what, dice), given.piece);
  };
}

const shared = {
  action: idField
    .optional()
    .describe('One of the pack’s actions. It is the first that will serve, unless given.'),
  battle: idField.nullish().describe('The win that it uses, if it uses one.'),
};

/** The fields that give a choice. */
export function fieldsOf({ action, battle, tile }: ActionChoice): {
  action: string;
  battle: string | null;
  tile: string;
} {
  return { action, battle, tile: tile ?? '' };
}

export const conquer = command({
  summary: 'Take one tile, by the roll or at the price that the rules ask (P19).',
  givenBy: ['player'],
  fields: z.strictObject({ ...shared, tile: idField }),
  answers: 'go',
  barred: barredFrom('take'),
  prompt: (state, player) => offering(choicesFor(state, 'take', player)),
  decide: deciding('take'),
  examples: ({ choices }) => choices.map(fieldsOf),
});

export const build = command({
  summary: 'Put a building from the supply on a tile (P22).',
  givenBy: ['player'],
  fields: z.strictObject({ ...shared, tile: idField, piece: idField }),
  answers: 'go',
  barred: barredFrom('build'),
  prompt(state, player) {
    const choices = choicesFor(state, 'build', player);
    if (choices.length === 0) return undefined;
    return {
      choices,
      battles: unique(choices.flatMap(({ battle }) => battle ?? [])),
      tiles: unique(choices.flatMap(({ tile }) => tile ?? [])),
      pieces: unique(choices.flatMap(({ pieces = [] }) => pieces)),
    };
  },
  decide: deciding('build'),
  examples: ({ choices }) =>
    choices.flatMap((choice) => (choice.pieces ?? []).map((piece) => ({ ...fieldsOf(choice), piece }))),
});

export const act = command({
  summary: 'Do one of the pack’s other actions.',
  givenBy: ['player'],
  fields: z.strictObject({ ...shared, action: idField, tile: idField.nullish() }),
  answers: 'go',
  barred: barredFrom('other'),
  prompt: (state, player) => offering(choicesFor(state, 'other', player)),
  decide: deciding('other'),
  examples: ({ choices }) => choices.map(({ action, battle, tile }) => ({ action, battle, tile })),
});

export const COMMAND_OF = { take: 'conquer', build: 'build', other: 'act' } as const;

export function commandFor(
  kind: Action['kind'],
  { action, battle, tile }: Pick<ActionChoice, 'action' | 'battle' | 'tile'>,
  piece: string | undefined,
): Command {
  return { do: COMMAND_OF[kind], action, battle, tile, ...(piece !== undefined && { piece }) };
}
