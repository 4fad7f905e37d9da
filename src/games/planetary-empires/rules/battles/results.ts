import { z } from 'zod';
import { badVerdict, verdictOf } from '../../../../engine/battles/verdicts.ts';
import { offering } from '../../../../engine/contract/command.ts';
import { battleFields, DRAW, idField } from '../../../../engine/validation/fields.ts';
import { isRefusal } from '../../../../engine/validation/refusal.ts';
import { command } from '../command.ts';
import { outside } from '../turns.ts';
import { duels } from './battles.ts';

export const report = command({
  summary: 'Report a battle’s result (P15). The organiser’s report also settles a dispute.',
  givenBy: ['player', 'organiser'],
  fields: battleFields.extend({
    winner: idField.describe('A player, or `draw`.'),
    moral: z.boolean().default(false),
  }),
  answers: 'proposal',
  barred: outside('battles'),
  prompt: (state, actor) =>
    offering(duels.reportable(state, actor).map(({ id, players }) => ({ battle: id, players }))),
  decide(state, fields, actor, dice) {
    const battle = duels.reported(state, fields.battle, actor);
    if (isRefusal(battle)) return battle;
    const verdict = verdictOf(fields);
    return (
      badVerdict(state, battle.players, verdict, 'P15') ??
      duels.putTo(state, battle, { kind: 'result', ...verdict }, actor, dice)
    );
  },
  examples: ({ choices }) =>
    choices.flatMap(({ battle, players }) => [
      { battle, winner: DRAW },
      ...players.flatMap((winner) => [
        { battle, winner },
        { battle, winner, moral: true },
      ]),
    ]),
});
