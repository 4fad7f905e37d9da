import { z } from 'zod';
import { pairOf } from '../../../engine/battles/battle.ts';
import { reportCommand } from '../../../engine/battles/fighting.ts';
import { nextBattleId } from '../../../engine/battles/ledger.ts';
import type { BattleRules } from '../../../engine/battles/proposals.ts';
import { badResult, NO_MARGIN, resultNamed, winnerField } from '../../../engine/battles/results.ts';
import { offering } from '../../../engine/contract/command.ts';
import { battleFields, DRAW } from '../../../engine/validation/fields.ts';
import { refuse, type Refusal } from '../../../engine/validation/refusal.ts';
import { present } from '../../../util/arrays.ts';
import { STRONGHOLDS, type Stronghold } from '../vocabulary/terms.ts';
import { command, stronghold, type Event } from './events.ts';
import { notBegun } from './joining.ts';
import { heldBy, type State } from './state.ts';

/** The holder of a stronghold or, with `along`, of the one so many places round the road from it. */
function holderOf({ holders }: State, name: Stronghold, along = 0): string {
  return present(holders.at((STRONGHOLDS.indexOf(name) + along) % holders.length), 'a holder');
}

/** R2. The prompt and the decision both ask this, so they cannot disagree. */
function outOfReach(state: State, player: string, name: Stronghold): Refusal | undefined {
  if (holderOf(state, name) === player) return refuse('own-stronghold', `You hold ${name} already.`, 'R2');
  if (state.battles.open.some((battle) => battle.stronghold === name))
    return refuse('besieged', `${name} is being fought over already.`, 'R2');
  if (heldBy(state, player) > 0 && [-1, 1].every((along) => holderOf(state, name, along) !== player))
    return refuse('out-of-reach', `${name} is next to none of your strongholds.`, 'R2');
  return undefined;
}

const SPENT = refuse('challenged', 'You have made this round’s challenge.', 'R2');

export const challenge = command({
  summary: 'Challenge the holder of a stronghold (R2).',
  givenBy: ['player'],
  fields: z.strictObject({ stronghold }),
  answers: 'go',
  barred: (state, player) => notBegun(state) ?? (state.challengers.includes(player) ? SPENT : undefined),
  prompt: (state, player) =>
    offering(
      STRONGHOLDS.filter((name) => !outOfReach(state, player, name)).map((name) => ({
        stronghold: name,
        holder: holderOf(state, name),
      })),
    ),
  decide: (state, { stronghold: name }, player) =>
    outOfReach(state, player, name) ?? [
      {
        type: 'challenged',
        battle: nextBattleId(state.battles),
        stronghold: name,
        players: [player, holderOf(state, name)],
      },
    ],
  examples: ({ choices }) => choices.map((choice) => ({ stronghold: choice.stronghold })),
});

export const battleRules: BattleRules<State, Event> = {
  barred: notBegun,
  settle({ options }, open, { winner }, dice) {
    const [players, { id: battle, stronghold: name }] = [pairOf(open), open];
    const fought: Event = { type: 'fought', battle, players, winner };
    if (winner !== players[0]) return [fought];
    // R4
    const [face, needed] = [dice.roll(6, { what: `storming ${name}`, whose: [winner] }), options.toTake];
    return [
      fought,
      { type: 'stormed', player: winner, stronghold: name, face, needed, taken: face >= needed },
    ];
  },
};

export const report = reportCommand(battleRules, {
  summary: 'Report a result. A player’s waits for the opponent to confirm it (R3).',
  fields: battleFields.extend({ winner: winnerField }),
  choice: (_state, battle) => ({ players: pairOf(battle) }),
  terms(state, battle, fields) {
    const result = resultNamed(NO_MARGIN, fields);
    return badResult(state, NO_MARGIN, battle, result, 'R3') ?? { kind: 'result' as const, ...result };
  },
  examples: ({ battle, players }) => [...players, DRAW].map((winner) => ({ battle, winner })),
});
