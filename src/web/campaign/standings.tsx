import { Fragment, type ReactNode } from 'react';
import { countOf, figure, pluralOf } from '../../util/text.ts';
import { byBanner, type Naming } from './battles/winner-fields.tsx';
import { useSeatContext } from './seat-context.ts';

/** A player, or a side. */
interface Holder {
  readonly id: string;
  readonly status?: string;
}

interface RankingProps<Row> {
  readonly rows: readonly Row[];

  readonly card: (row: Row) => ReactNode;
}

/** A player who stands lower than this is also shown at the top. */
const IN_SIGHT = 8;

/** The standings of any rule set, in the view's order. */
export function Ranking<Row extends Holder>({ rows, card }: RankingProps<Row>): ReactNode {
  const { ranking, actor } = useSeatContext().view;
  if (rows.length === 0) return <p>Nobody has joined yet.</p>;
  const ranked = ranking.flatMap((id) => rows.filter((row) => row.id === id));
  const own = ranked.slice(IN_SIGHT).find(({ id }) => id === actor);
  return (
    <>
      {own && (
        <>
          <ul className="standings">{card(own)}</ul>
          <h3>All {countOf(rows.length, 'player')}</h3>
        </>
      )}
      <ol className="standings">
        {ranked.map((row) => (
          <Fragment key={row.id}>{card(row)}</Fragment>
        ))}
      </ol>
    </>
  );
}

interface CardProps extends Naming {
  readonly holder: Holder;
  /** Under the name: the army, say. */
  readonly about: string;
  /** Follows that, unless the holder has won or left: "leads the month". */
  readonly note?: string | false;
  readonly score: readonly [count: number, of: string];
  /** How much of the bar is filled. */
  readonly share: readonly [part: number, whole: number];
  readonly children?: ReactNode;
}

export function StandingCard(props: CardProps): ReactNode {
  const { holder, about, score, share, named = byBanner, children } = props;
  const { view, screens } = useSeatContext();
  const [count, word] = score;
  const [part, whole] = share;
  const width = `${Math.min(100, (100 * part) / Math.max(1, whole))}%`;
  const note = view.winners.includes(holder.id)
    ? 'the winner'
    : holder.status === 'left'
      ? 'has left'
      : props.note;
  return (
    <li className="card">
      <header>
        <span>
          {named(holder.id)}
          <small className="hint">{[about, note].filter(Boolean).join(' · ')}</small>
        </span>
        <p className="points">
          {figure(count)} <small>{count === 1 ? word : pluralOf(word)}</small>
        </p>
      </header>
      <div className="bar">
        <div style={{ width, background: screens.armsOf(view, holder.id).colour }} />
      </div>
      {children}
    </li>
  );
}
