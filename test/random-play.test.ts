import { describe, test } from 'vitest';
import { ruleSets } from '../src/index.ts';
import { expectToFinish } from './play-through.ts';

const SEEDS = [1, 2, 3, 4];

describe.each(ruleSets)('the random player of $name', (rules) => {
  const runs = rules.samples.flatMap((sample) => SEEDS.map((seed) => ({ sample, seed })));

  test.each(runs)('finishes $sample.name with seed $seed', ({ sample, seed }) => {
    expectToFinish(rules, sample, seed);
  });
});
