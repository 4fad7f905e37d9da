import type { ReactNode } from 'react';
import type { Line } from '../../engine/views/lines.ts';
import { ClauseLink } from '../ui/clause.tsx';
import { DiceRow } from '../ui/die.tsx';
import { When } from './when.tsx';

/** The lines of one entry of the chronicle, with their dice and clauses. */
export function Lines({ lines }: { readonly lines: readonly Line[] }): ReactNode {
  return lines.map(({ text, clause, dice, when }, index) => (
    <p key={index}>
      {dice && <DiceRow dice={dice} />} {text} {when !== undefined && <When at={when} />}{' '}
      {clause !== null && <ClauseLink id={clause} />}
    </p>
  ));
}
