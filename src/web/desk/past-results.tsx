import type { ReactNode } from 'react';
import type { PastResultsPage } from '../../service/answers.ts';
import { byBanner, WinnerFields, winnerIn } from '../campaign/battles/winner-fields.tsx';
import { CommandDialog } from '../campaign/commands.tsx';
import { MorePages, usePages } from '../campaign/pages.tsx';
import { FormerNames } from '../campaign/players/former-names.tsx';
import { ReasonField } from '../campaign/reason-field.tsx';
import { useSeatContext } from '../campaign/seat-context.ts';

type Row = PastResultsPage['results'][number];

/** The results that came from a spreadsheet, each to be corrected or removed. */
export function PastResults(): ReactNode {
  const list = usePages<PastResultsPage>('past-results');
  return (
    <>
      {list.pages
        .flatMap(({ results }) => results)
        .map((row, index) => (
          <FormerNames key={`${index} ${row.text}`} names={row.formerNames}>
            <PastResult {...row} />
          </FormerNames>
        ))}
      <MorePages list={list} of="results" />
    </>
  );
}

function PastResult({ result, text }: Row): ReactNode {
  const { view, screens } = useSeatContext();
  const prompt = view.prompts['correct-past-result'];
  const isPlayer = (id: string): boolean => view.players.some((player) => player.id === id);
  return (
    <article className="card" aria-label={text}>
      <p>{text}</p>
      <div className="row">
        <CommandDialog
          label="Correct"
          title="Correct a past result"
          about={text}
          submit="Correct it"
          command={(answers) => ({
            do: 'correct-past-result',
            result,
            ...winnerIn(answers),
            reason: answers.text('reason'),
          })}
        >
          <p>{text}</p>
          <WinnerFields
            legend="Who really won?"
            between={result.between}
            named={(id) => (isPlayer(id) ? byBanner(id) : screens.sideNamed?.(id))}
            saved={{ ...result, winner: result.winner === 'draw' ? null : result.winner }}
            moral={prompt?.margins ? {} : undefined}
          />
          <p className="hint">To change its players, date or size, remove it and bring it in again.</p>
          <ReasonField />
        </CommandDialog>
        <CommandDialog
          label="Remove"
          look="quiet"
          title="Remove a past result?"
          about={text}
          submit="Remove it"
          danger
          command={(answers) => ({ do: 'remove-past-result', result, reason: answers.text('reason') })}
        >
          <p>{text}</p>
          <ReasonField />
        </CommandDialog>
      </div>
    </article>
  );
}
