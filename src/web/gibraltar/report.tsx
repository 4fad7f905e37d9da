import type { ReactNode } from 'react';
import type { BattleView } from '../../rules/gibraltar/battle-view.ts';
import { ReportDialog } from '../campaign/answers.tsx';
import { VerdictFields } from '../campaign/verdict-fields.tsx';
import { ClauseLink, Hint } from '../ui/clause.tsx';
import { Choices, Field } from '../ui/form.tsx';
import { SegmentsField } from '../ui/segments.tsx';
import { bySide } from './side-name.tsx';
import { useView } from './table.ts';

const TURNS = [1, 2, 3, 4, 5, 6];

export function Report({ battle }: { readonly battle: BattleView }): ReactNode {
  const [choice] = useView().prompts.report?.choices ?? [];
  const terms = battle.proposal?.terms;
  const saved = terms?.kind === 'result' ? terms : undefined;
  if (!choice) return null;
  return (
    <ReportDialog
      battle={battle}
      result={(answers) => ({
        winner: answers.text('winner'),
        turns: answers.number('turns'),
        stranded: Number(answers.text('stranded')),
      })}
    >
      <VerdictFields
        between={choice.sides}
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
      {choice.stranded && (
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
    </ReportDialog>
  );
}
