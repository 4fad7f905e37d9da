import type { z } from 'zod';
import { reportCommand } from '../../../../engine/battles/fighting.ts';
import { battleFields } from '../../../../engine/validation/fields.ts';
import { isRefusal } from '../../../../engine/validation/refusal.ts';
import { battleRules } from '../battles/battles.ts';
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

export const report = reportCommand(battleRules, {
  summary:
    'Report a battle’s scores, on the ground (S21) or in space (S16). The organiser’s report also settles a dispute.',
  fields: reportFields,
  choice: scorecardOf,
  terms(state, battle, fields) {
    const result = resultOf(state, battle, fields);
    return isRefusal(result) ? result : { kind: 'result' as const, result };
  },
  examples: exampleResults,
});
