import { useState, type ReactNode } from 'react';
import { Choice, Choices, type Answers } from '../ui/form.tsx';
import { Who } from './who.tsx';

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
  readonly moral?: { readonly hint?: ReactNode } | undefined;
}

/** Asks who won, for a report or a correction. */
export function VerdictFields(props: Props): ReactNode {
  const { legend = 'Who won?', between, hint, moral, named = byBanner } = props;
  const [drawn, setDrawn] = useState(false);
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
            onChange={() => setDrawn(winner === null)}
          >
            {winner === null ? 'A draw' : named(winner)}
          </Choice>
        ))}
      </Choices>
      {moral && (
        <Choice type="checkbox" name="moral" disabled={drawn} hint={moral.hint}>
          Only a moral win
        </Choice>
      )}
    </>
  );
}

export function verdictIn(answers: Answers): { winner: string; moral: boolean } {
  return { winner: answers.text('winner'), moral: answers.text('moral') !== '' };
}
