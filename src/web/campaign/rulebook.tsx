import { useQuery } from '@tanstack/react-query';
import { use, useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { View } from '../../campaign/view.ts';
import type { Rulebook } from '../../engine/contract/rulebook.ts';
import type { RulesInForce } from '../../service/answers.ts';
import { slug } from '../../util/text.ts';
import { useCopy } from '../api/copies.ts';
import { get } from '../api/request.ts';
import { ClauseBody, RulebookContext } from '../ui/clause.tsx';

export function useRulesInForce(
  campaign: string,
  token: string,
  { rulesVersion }: View,
): RulesInForce | undefined {
  const asked = useQuery({
    queryKey: ['rulebook', campaign, rulesVersion],
    queryFn: () => get<RulesInForce>(`/campaigns/${campaign}/rulebook`, token),
    staleTime: Infinity,
  });
  return useCopy(token, 'rulebook', asked).answer;
}

export function RulebookPage(): ReactNode {
  const { rulebook } = use(RulebookContext);
  const { hash } = useLocation();
  useEffect(() => {
    document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [hash, rulebook]);
  if (!rulebook) return null;
  return (
    <>
      <p className="hint">
        {rulebook.title}, with this campaign’s numbers. {rulebook.credit} A ruling settles a point that the
        source leaves open.
      </p>
      <ul className="contents" aria-label="Chapters">
        {rulebook.chapters.map(({ title }) => (
          <li key={title}>
            <a className="button" href={`#${slug(title)}`}>
              {title}
            </a>
          </li>
        ))}
      </ul>
      <Chapters rulebook={rulebook} />
    </>
  );
}

export function Chapters({ rulebook }: { readonly rulebook: Rulebook }): ReactNode {
  return (
    <>
      {rulebook.chapters.map(({ title, clauses }) => (
        <section key={title} id={slug(title)} className="stack">
          <h3>{title}</h3>
          {clauses.map((clause) => (
            <article key={clause.id} id={clause.id} className="card">
              <h4>
                <span className="clause">{clause.id}</span> {clause.title}
              </h4>
              <ClauseBody clause={clause} />
            </article>
          ))}
        </section>
      ))}
    </>
  );
}
