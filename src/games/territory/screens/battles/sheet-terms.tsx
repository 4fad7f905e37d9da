import type { ReactNode } from 'react';
import { figure } from '../../../../util/text.ts';
import { ClauseLink } from '../../../../web/ui/clause.tsx';
import { DiceRow } from '../../../../web/ui/die.tsx';
import { ModifierTerms, Term } from '../../../../web/ui/modifiers.tsx';
import type { SheetLine } from '../../rules/events.ts';
import type { HalfView } from '../../rules/views/view.ts';

/** The parts of a battle sheet that need no campaign, so that the rules editor can show them too. */

export function SheetLines({ lines = [] }: { readonly lines: readonly SheetLine[] | undefined }): ReactNode {
  return lines.map(({ name, text, clause, faces, hitsOn = 7 }, index) => (
    <p key={index} className="sheet-line">
      <b>{name}</b> {text}{' '}
      {faces && <DiceRow dice={faces.map((face) => ({ sides: 6, face, hit: face >= hitsOn }))} />}{' '}
      <ClauseLink id={clause} />
    </p>
  ));
}

export function HalfTerms({
  size,
  half: { bonuses, lines },
}: {
  readonly size: number;
  readonly half: HalfView;
}): ReactNode {
  return (
    <>
      <ul className="terms">
        <Term value={figure(size)}>agreed</Term>
        <ModifierTerms modifiers={bonuses} />
      </ul>
      <SheetLines lines={lines} />
    </>
  );
}
