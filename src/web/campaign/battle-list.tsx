import { Fragment, type ReactNode } from 'react';
import type { BattlePage } from '../../server/api.ts';
import { RefusalNote } from '../ui/refusal-note.tsx';
import { usePages } from './use-pages.ts';

interface Props<Battle> {
  readonly open: readonly Battle[];
  readonly card: (battle: Battle) => ReactNode;
}

/** The open battles, then all the others, newest first. */
export function BattleList<Battle extends { readonly id: string }>({ open, card }: Props<Battle>): ReactNode {
  const { pages, error, more } = usePages<BattlePage<Battle>>('battles');
  const past = pages
    .flatMap(({ battles }) => battles.toReversed())
    .filter(({ id }) => !open.some((one) => one.id === id));
  const cards = (battles: readonly Battle[]): ReactNode =>
    battles.map((battle) => <Fragment key={battle.id}>{card(battle)}</Fragment>);
  return (
    <>
      <h3>Open</h3>
      {open.length > 0 ? cards(open) : <p className="hint">No battle is waiting to be fought.</p>}
      {past.length > 0 && <h3>Past</h3>}
      {cards(past)}
      <RefusalNote error={error} />
      {more && (
        <button type="button" onClick={more}>
          Show earlier battles
        </button>
      )}
    </>
  );
}
