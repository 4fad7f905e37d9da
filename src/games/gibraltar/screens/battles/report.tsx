import type { ReactNode } from 'react';
import { ReportDialog } from '../../../../web/campaign/battles/answers.tsx';
import type { ResultForm } from '../../../../web/campaign/battles/correct-result.tsx';
import { WinnerFields } from '../../../../web/campaign/battles/winner-fields.tsx';
import { ClauseLink, Hint } from '../../../../web/ui/clause.tsx';
import { Choices, Field, type Answers } from '../../../../web/ui/forms/form.tsx';
import { SegmentsField } from '../../../../web/ui/forms/segments.tsx';
import type { Result } from '../../rules/shapes.ts';
import type { BattleView } from '../../rules/views/battle-view.ts';
import { ROLES } from '../../vocabulary/terms.ts';
import { useView } from '../seat-context.ts';
import { bySide } from '../side-name.tsx';

const TURNS = [1, 2, 3, 4, 5, 6];

export function Report({ battle }: { readonly battle: BattleView }): ReactNode {
  const [choice] = useView().prompts.report?.choices ?? [];
  const terms = battle.proposal?.terms;
  const saved = terms?.kind === 'result' ? terms : undefined;
  if (!choice) return null;
  return (
    <ReportDialog battle={battle} result={resultIn}>
      <ResultFields sides={choice.sides} stranded={choice.stranded} saved={saved} />
    </ReportDialog>
  );
}

/** The report's fields, opened on the result on record. */
export function correctionForm(battle: BattleView): ResultForm {
  const sides = ROLES.map((role) => battle[role].side);
  return {
    fields: (
      <ResultFields sides={sides} stranded={battle.retreatDeclared} saved={battle.result ?? undefined} />
    ),
    read: resultIn,
  };
}

function resultIn(answers: Answers): object {
  return {
    winner: answers.text('winner'),
    turns: answers.number('turns'),
    stranded: Number(answers.text('stranded')),
  };
}

interface Props {
  readonly sides: readonly string[];
  /** Whether to ask how many were stranded. */
  readonly stranded: boolean;
  readonly saved: Result | undefined;
}

function ResultFields({ sides, stranded, saved }: Props): ReactNode {
  return (
    <>
      <WinnerFields
        between={sides}
        named={bySide}
        saved={saved}
        hint={(winner) => (winner === null ? 'Equal morale.' : undefined)}
      />
      <Choices legend="In how many turns?">
        <SegmentsField label="Turns" name="turns" values={TURNS} saved={saved?.turns ?? TURNS.length}>
          {(count) => count}
        </SegmentsField>
        <Hint advice={['A win in 3 turns or fewer drives the loser back further.', 'G35']} />
      </Choices>
      {stranded && (
        <Field
          label="Defending detachments stranded"
          name="stranded"
          type="number"
          min={0}
          defaultValue={saved?.stranded ?? 0}
          hint={
            <>
              Those still on the table at the end. <ClauseLink id="G31" />
            </>
          }
        />
      )}
    </>
  );
}
