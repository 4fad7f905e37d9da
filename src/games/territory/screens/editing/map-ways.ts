/** What the forms for the first map and for a latecomers' map share. */

import type { Answers } from '../../../../web/ui/forms/form.tsx';
import { seedIn } from '../../../../web/ui/forms/seed-field.tsx';

export type Way = 'generate' | 'lay' | 'draw';

export const WAYS: Readonly<Record<Way, string>> = {
  generate: 'Generate it',
  lay: 'Lay it in turns',
  draw: 'Draw it',
};

export function generatorFields(answers: Answers): { size: number; seed: string | undefined } {
  return { size: Number(answers.text('size')), seed: seedIn(answers) };
}
