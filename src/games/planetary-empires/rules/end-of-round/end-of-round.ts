import { z } from 'zod';
import { overtake } from '../../../../engine/battles/proposals.ts';
import { noChoice } from '../../../../engine/contract/command.ts';
import type { Dice } from '../../../../engine/dice/dice.ts';
import { rollOff } from '../../../../engine/dice/roll-off.ts';
import { findPlayer, unknownPlayer } from '../../../../engine/players/players.ts';
import { playersIn } from '../../../../engine/players/sides.ts';
import { idField } from '../../../../engine/validation/fields.ts';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { rankBy, unique } from '../../../../util/arrays.ts';
import { attemptsOf, type Attempt } from '../../../shared/rules/attempts.ts';
import { tilesOf } from '../../../shared/rules/tiles.ts';
import { apply } from '../apply.ts';
import { dropBattle } from '../battles/battles.ts';
import { command, type Event } from '../command.ts';
import type { Forfeit } from '../events.ts';
import { stopPlacing } from '../map/placing.ts';
import { draftUnderWay } from '../players/newcomers.ts';
import type { State } from '../state.ts';
import { outOfTurn, outside, playerToGo } from '../turns.ts';
import { victory } from '../winning/victory.ts';
import { buildingSites, conquersAtOnce, notTheirGo, targetsOf } from './attempts.ts';

function lose(player: string, attempts: readonly Attempt[], why: Forfeit): Event[] {
  const battles = attempts.map(({ battle }) => battle);
  return battles.length > 0 ? [{ type: 'attempts-lost', player, battles, why }] : [];
}

/** Those with attempts to make, in seat order. */
function winnersOfRound({ players, attempts }: State): string[] {
  const winners = new Set(attempts.map(({ player }) => player));
  return players.map(({ id }) => id).filter((id) => winners.has(id));
}

/** P24: dropouts take effect, and their unfought battles and own attempts lapse. */
function departures(state: State): Event[] {
  const leaving = state.players.filter(({ status }) => status === 'leaving').map(({ id }) => id);
  return [
    ...leaving.flatMap((player): Event[] => [
      { type: 'dropped-out', player },
      ...lose(player, attemptsOf(state, player), 'dropout'),
    ]),
    ...state.battles.open
      .filter((battle) => playersIn(state, battle).some((id) => leaving.includes(id)))
      .flatMap((battle) => [...overtake(state, battle.id), dropBattle(battle, 'lapsed')]),
  ];
}

/** P23: a dropout can leave somebody the winner. */
function winnersAfter(state: State): readonly string[] {
  const leavings = departures(state).filter((event) => event.type === 'dropped-out');
  const [won] = leavings.length > 0 ? (victory(leavings.reduce(apply, state)) ?? []) : [];
  return won?.type === 'won' ? won.winners : [];
}

export const endRound = command({
  summary: 'End the round. The winners then make their attempts, but for those who are `absent` (P17).',
  givenBy: ['organiser'],
  fields: z.strictObject({ absent: z.array(idField).max(LIMITS.players).default([]) }),
  answers: 'go',
  barred: (state) => outside('battles')(state) ?? draftUnderWay(state),
  prompt: (state) => ({
    winners: winnersOfRound(state),
    unfinished: state.battles.open.length,
    unconfirmed: state.proposals.filter(({ terms }) => terms.kind === 'result').length,
    leaving: state.players.filter(({ status }) => status === 'leaving').map(({ id }) => id),
    campaignWinners: winnersAfter(state),
  }),
  decide(state, { absent }) {
    const stranger = absent.find((id) => !findPlayer(state, id));
    if (stranger !== undefined) return unknownPlayer(stranger);
    const forfeits = unique(absent)
      .filter((id) => findPlayer(state, id)?.status === 'playing')
      .flatMap((id) => lose(id, attemptsOf(state, id), 'absent'));
    return [{ type: 'round-ended', round: state.round }, ...departures(state), ...forfeits];
  },
  examples: ({ winners }) => [{}, {}, { absent: winners.slice(0, 1) }],
});

export const pass = command({
  summary: 'Give up your remaining attempts (P18), or stop placing pieces (P4).',
  givenBy: ['player'],
  ...noChoice,
  answers: 'go',
  barred: (state, player) =>
    state.phase.name === 'placing' ? outOfTurn(state, player, 'P4') : notTheirGo(state, player),
  decide: (state, _fields, player) =>
    state.phase.name === 'placing'
      ? [stopPlacing(state, player)]
      : lose(player, attemptsOf(state, player), 'passed'),
});

/** The attempts that the player can do nothing with: those over the cap (P28), or with nothing to take or build. */
function lapsesOf(state: State, player: string): Event[] | undefined {
  const own = attemptsOf(state, player);
  const used = state.rewardsUsed.filter((id) => id === player).length;
  if (used >= (state.options.attemptsPerRound ?? Infinity)) return lose(player, own, 'capped');
  if (buildingSites(state, player)) return undefined;
  const useless = own.filter((attempt) => targetsOf(state, attempt).length === 0);
  return useless.length > 0 ? lose(player, useless, 'no-use') : undefined;
}

/** Fixes the order (P18), lets useless attempts lapse as their go comes, and begins the next round. */
export function duringAttempts(state: State, dice: Dice): Event[] | undefined {
  const { phase, tiles, attempts } = state;
  if (conquersAtOnce(state))
    return winnersOfRound(state)
      .map((winner) => lapsesOf(state, winner))
      .find(Boolean);
  if (phase.name !== 'attempts') return undefined;
  if (attempts.length === 0) return [{ type: 'round-begun', round: state.round + 1 }];
  const player = playerToGo(state);
  if (player === undefined) {
    const ranks = rankBy(winnersOfRound(state), (id) => tilesOf(tiles, id).length);
    return [{ type: 'order-fixed', ...rollOff(ranks, dice) }];
  }
  return lapsesOf(state, player);
}
