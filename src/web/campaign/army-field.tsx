import type { ReactNode } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import { useTable } from './table.ts';
import { Field } from '../ui/form.tsx';

/** The army of a player who joins: any text, with the usual ones suggested. */
export function ArmyField(): ReactNode {
  const { armies } = (useTable().view.prompts.join ?? {}) as { armies?: readonly string[] };
  return (
    <Field
      label="Army"
      name="army"
      required
      maxLength={LIMITS.nameLength}
      suggestions={armies}
      placeholder={armies?.slice(0, 3).join(', ').concat('…')}
      hint={armies ? 'Pick one, or type any faction.' : 'Any faction.'}
    />
  );
}
