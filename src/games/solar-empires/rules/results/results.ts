import type { z } from 'zod';
import { offering } from '../../../../engine/contract/command.ts';
import { battleFields } from '../../../../engine/validation/fields.ts';
import { isRefusal } from '../../../../engine/validation/refusal.ts';
import { duels } from '../battles/battles.ts';
import { command } from '../command.ts';
import { outside } from '../turns/turns.ts';
import { resultOf, scorecardOf, scoreFields, type Scorecard } from './scoring.ts';

const reportFields = battleFields.extend(scoreFields);

function exampleResults({ battle, objectives, sides }: Scorecard): z.input<typeof reportFields>[] {
  return sides.flatMap(({ player, points }): z.input<typeof reportFields>[] =>
    objectives === null
      ? [
          { battle, left: { [player]: 0 } },
          { battle, left: { [player]: Math.ceil(points / 2) }, disengaged: player },
        ]
      : [
          { battle, objectives: { [player]: objectives } },
          { battle, objectives: { [player]: 1 } },
          { battle, objectives: {}, destroyed: { [player]: points } },
          { battle, objectives: {}, destroyed: {} },
          { battle, tabled: player },
        ],
  );
}

export const report = command({
  summary:
    'Report a battle’s scores, on the ground (S21) or in space (S16). The organiser’s report also settles a dispute.',
  givenBy: ['player', 'organiser'],
  fields: reportFields,
  answers: 'proposal',
  barred: outside('battles'),
  prompt: (state, actor) =>
    offering(duels.reportable(state, actor).map((battle) => scorecardOf(state, battle))),
  decide(state, fields, actor, dice) {
    const battle = duels.reported(state, fields.battle, actor);
    if (isRefusal(battle)) return battle;
    const result = resultOf(state, battle, fields);
    return isRefusal(result) ? result : duels.putTo(state, battle, { kind: 'result', result }, actor, dice);
  },
  examples: ({ choices }) => choices.flatMap(exampleResults),
});
