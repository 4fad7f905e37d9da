import type { ReactNode } from 'react';
import type { View } from '../../../campaign/view.ts';
import type { Numbered } from '../../../engine/battles/battle.ts';
import type { BattlePage } from '../../../service/answers.ts';
import { MorePages, usePages } from '../pages.tsx';
import { FormerNames } from '../players/former-names.tsx';
import { useSeatContext } from '../seat-context.ts';

interface Props {
  readonly battles: readonly Numbered[];
  /** For battles that are not from the view. */
  readonly formerNames?: View['formerNames'];
}

/** The rule set's card for each of these battles, under the names of those who fought it. */
export function BattleCards({ battles, formerNames }: Props): ReactNode {
  const { view, screens } = useSeatContext();
  return battles.map((battle) => (
    <FormerNames key={battle.id} names={(formerNames ?? view.formerNames)?.[battle.id] ?? []}>
      <screens.BattleCard battle={battle} />
    </FormerNames>
  ));
}

/** The open battles, with the one that awaits this seat on top, then all the others, newest first. */
export function BattleList(): ReactNode {
  const { view } = useSeatContext();
  const list = usePages<BattlePage<Numbered>>('battles');
  const awaits = ({ id }: Numbered): number => Number(id === view.awaited.battle);
  const open = openBattlesOf(view).sort((a, b) => awaits(b) - awaits(a));
  const past = list.pages
    .flatMap(({ battles }) => battles.toReversed())
    .filter(({ id }) => !view.openBattles.includes(id));
  return (
    <>
      <h3>Open</h3>
      {open.length === 0 && <p className="hint">No battle is waiting to be fought.</p>}
      <BattleCards battles={open} />
      {past.length > 0 && <h3>Past</h3>}
      <BattleCards
        battles={past}
        formerNames={Object.fromEntries(list.pages.flatMap(({ formerNames }) => Object.entries(formerNames)))}
      />
      <MorePages list={list} of="battles" />
    </>
  );
}

export function openBattlesOf<Battle extends Numbered>(view: {
  readonly battles: readonly Battle[];
  readonly openBattles: readonly string[];
}): Battle[] {
  return view.battles.filter(({ id }) => view.openBattles.includes(id));
}
