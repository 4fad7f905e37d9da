import { describe, expect, test } from 'vitest';
import { fold, playScript, ruleSets } from '../src/index.ts';
import { casesOf, printedRuleSets } from './cases.ts';

test.each(ruleSets.flatMap(casesOf))(
  '$file of $script.rules.id holds, and its stored log folds to the same state',
  ({ script }) => {
    const { failure, log, campaign } = playScript(script);
    expect(failure).toBeUndefined();
    expect(fold(ruleSets, JSON.parse(JSON.stringify(log))).state).toEqual(campaign.state);
  },
);

describe.each(printedRuleSets)('$name', (rules) => {
  const clauses = rules
    .rulebook(rules.optionsSchema.parse({}))
    .chapters.flatMap((chapter) => chapter.clauses.map(({ id }) => id));
  const cited = new Set(casesOf(rules).flatMap(({ script }) => script.clauses));

  test('every clause is cited by a case', () => {
    const own = clauses.filter((id) => id[0] === rules.name[0]);
    expect(own.length).toBeGreaterThan(0);
    expect(own.filter((id) => !cited.has(id))).toEqual([]);
  });

  test('every clause that a case cites is in the rulebook', () => {
    expect([...cited].filter((id) => !clauses.includes(id))).toEqual([]);
  });
});
