import { useQuery } from '@tanstack/react-query';
import { nanoid } from 'nanoid';
import { useState, type ReactNode } from 'react';
import { countOf, listOf } from '../../engine/words.ts';
import type { DateQuestion } from '../../lists/sheets/calendar.ts';
import type { Finding, SheetPreview } from '../../lists/sheets/intake.ts';
import { DATE_ORDERS, newsInWords, placeInWords, type DateOrder } from '../../lists/sheets/words.ts';
import type { Imported } from '../../server/sheets/importing.ts';
import { upload } from '../api/request.ts';
import { usePosting } from '../api/use-posting.ts';
import { useTable } from '../campaign/table.ts';
import { Choice, Choices, Form } from '../ui/form.tsx';
import { RefusalNote } from '../ui/refusal-note.tsx';
import { HandOut } from './hand-out.tsx';

interface Props {
  readonly file: File;
  readonly done: () => void;
}

/** One file's way in: its preview, any question about its dates, and then the new players' links. */
export function Importing({ file, done }: Props): ReactNode {
  const { campaign, token } = useTable();
  const [key] = useState(() => nanoid());
  const [answer, setAnswer] = useState<{ question: DateQuestion; order: DateOrder }>();
  const [imported, setImported] = useState<Imported & { news: string }>();
  const { send, ...progress } = usePosting();
  const path = `/campaigns/${campaign}/sheets`;
  const query = answer ? `?dates=${answer.order}` : '';
  const { data: preview, error } = useQuery({
    queryKey: ['sheet', key, query],
    queryFn: () => upload<SheetPreview>(`${path}/preview${query}`, token, file),
    staleTime: Infinity,
    gcTime: 0,
  });
  if (imported) return <HandOut {...imported} done={done} />;

  const question = answer?.question ?? (preview?.problems.length === 0 ? preview.question : null);
  const news = preview && newsInWords(preview);
  return (
    <>
      <p className="hint file-name">{file.name}</p>
      <RefusalNote error={error} />
      {question && (
        <Choices legend={`Which day is “${question.value}”?`}>
          {DATE_ORDERS.map((order) => (
            <Choice
              key={order}
              name="dates"
              hint={`The ${order === 'day-first' ? 'day' : 'month'} comes first, in every row`}
              onChange={() => setAnswer({ question, order })}
            >
              {question.readings[order]}
            </Choice>
          ))}
        </Choices>
      )}
      {!preview && !error && <p role="status">Reading the file…</p>}
      {preview && (preview.problems.length > 0 ? <Problems {...preview} /> : <Contents {...preview} />)}
      {preview?.problems.length === 0 &&
        !preview.question &&
        (news === undefined ? (
          <p role="status">All of this is in the campaign already.</p>
        ) : (
          <div className="bring-in">
            <Form
              progress={progress}
              submit={`Bring in ${news}`}
              danger={preview.winners.length > 0}
              onSubmit={() =>
                send(
                  () => upload<Imported>(`${path}${query}`, token, file, key),
                  ({ links }) => setImported({ links, news }),
                )
              }
            />
          </div>
        ))}
    </>
  );
}

function Problems({ problems }: SheetPreview): ReactNode {
  return (
    <>
      <p className="refusal" role="alert">
        Nothing has gone in. Mend {countOf(problems.length, 'row')} in your spreadsheet, and choose the file
        again.
      </p>
      <ul className="sheet-rows" aria-label="Rows to mend">
        {problems.map((problem, index) => (
          <li key={index}>
            <small className="problem">{placeInWords(problem)}</small> {problem.text}
          </li>
        ))}
      </ul>
    </>
  );
}

function Contents({ players, results, passedOver, winners }: SheetPreview): ReactNode {
  return (
    <>
      {winners.length > 0 && (
        <p className="refusal">With these results {listOf(winners)} will have won, and the campaign ends.</p>
      )}
      <Findings title="Players" findings={players} />
      <Findings title="Past results" findings={results} />
      {results.length > 0 && (
        <p className="hint">They count in the standings, earn nothing and move nothing.</p>
      )}
      {passedOver.length > 0 && (
        <p className="hint">
          No players or results were found in {listOf(passedOver.map((sheet) => `“${sheet}”`))}.
        </p>
      )}
    </>
  );
}

function Findings({
  title,
  findings,
}: {
  readonly title: string;
  readonly findings: readonly Finding[];
}): ReactNode {
  if (findings.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul className="sheet-rows">
        {findings.map((finding, index) => (
          <li key={index} data-known={finding.known}>
            <small className="hint">
              {placeInWords(finding)}
              {finding.known && ' · in already'}
            </small>{' '}
            {finding.text}
          </li>
        ))}
      </ul>
    </section>
  );
}
