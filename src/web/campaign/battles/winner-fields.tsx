import type { ReactNode } from 'react';
import type { Result } from '../../../engine/battles/battle.ts';
import { withArticle } from '../../../util/text.ts';
import { Choice, Choices, type Answers } from '../../ui/forms/form.tsx';
import { useAnswer } from '../../ui/forms/kept-answers.tsx';
import { Who } from '../players/who.tsx';

export interface Naming {
  /** Shows one of the battle's contenders, where they are not players. */
  readonly named?: (id: string) => ReactNode;
}

export function byBanner(id: string): ReactNode {
  return <Who id={id} />;
}

interface Props extends Naming {
  readonly legend?: string;
  readonly between: readonly string[];
  /** Small print under a winner or, for null, under the draw. */
  readonly hint?: (winner: string | null) => string | undefined;
  /** Offers a moral win, with this small print. */
  readonly moral?: { readonly name?: string; readonly hint?: ReactNode } | undefined;
  /** The result that the form opens with. */
  readonly saved?: (Result & { readonly moral?: boolean }) | undefined;
}

/** Asks who won, for a report or a correction. */
export function WinnerFields(props: Props): ReactNode {
  const { legend = 'Who won?', between, hint, moral, saved, named = byBanner } = props;
  const [chosen, setChosen] = useAnswer('winner', saved?.winner);
  const [narrow, setNarrow] = useAnswer('moral', saved?.moral ?? false);
  return (
    <>
      <Choices legend={legend}>
        {[...between, null].map((winner) => (
          <Choice
            key={winner}
            name="winner"
            value={winner ?? 'draw'}
            required
            hint={hint?.(winner)}
            checked={winner === chosen}
            onChange={() => setChosen(winner)}
          >
            {winner === null ? 'A draw' : named(winner)}
          </Choice>
        ))}
      </Choices>
      {moral && (
        <Choice
          type="checkbox"
          name="moral"
          disabled={chosen === null}
          checked={narrow && chosen !== null}
          onChange={({ target }) => setNarrow(target.checked)}
          hint={moral.hint}
        >
          Only {withArticle(moral.name ?? 'moral win')}
        </Choice>
      )}
    </>
  );
}

export function winnerIn(answers: Answers): { winner: string; moral: boolean } {
  return { winner: answers.text('winner'), moral: answers.text('moral') !== '' };
}
