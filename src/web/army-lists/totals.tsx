import { Check, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListTotal } from '../../club/army-lists/checks.ts';
import { countOf } from '../../util/text.ts';
import { playerName, useSeatContext } from '../campaign/seat-context.ts';
import './attached-list.css';

export function VerdictMark({ over }: Pick<ListTotal, 'over'>): ReactNode {
  return over > 0 ? (
    <b className="verdict problem">
      <TriangleAlert /> {countOf(over, 'point')} over
    </b>
  ) : (
    <b className="verdict">
      <Check /> within
    </b>
  );
}

/** For the card of an open battle: whose lists are in, and how they measure up. */
export function BattleListTotals({ battle }: { readonly battle: string }): ReactNode {
  const { view } = useSeatContext();
  return Object.entries(view.club.armyLists.battles[battle] ?? {}).map(([player, { over }]) => (
    <p key={player} className="hint">
      <bdi>{playerName(view, player)}</bdi>’s list: <VerdictMark over={over} />
    </p>
  ));
}
