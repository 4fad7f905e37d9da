import type { ReactNode } from 'react';
import { capitalised, countOf, figure, signed } from '../../../../util/text.ts';
import { AcrossTable, SheetHalf, useHalves } from '../../../../web/campaign/battles/battle-sheet.tsx';
import { CallOff } from '../../../../web/campaign/battles/rulings.tsx';
import { Who } from '../../../../web/campaign/players/who.tsx';
import { playerName } from '../../../../web/campaign/seat-context.ts';
import { ClauseLink, Hint, type Advice } from '../../../../web/ui/clause.tsx';
import { DiceRow } from '../../../../web/ui/die.tsx';
import { ModifierTerms, Term } from '../../../../web/ui/modifiers.tsx';
import { wordFor } from '../../../shared/vocabulary/tiles.ts';
import type { Strength } from '../../rules/events.ts';
import type { BattleView } from '../../rules/views/view.ts';
import { ASSETS, PIECE_OF, SPENDING_WORDS } from '../../vocabulary/terms.ts';
import { PieceIcon } from '../icons.tsx';
import { useView } from '../seat-context.ts';
import { SpendBonus } from './battle-forms.tsx';

type SpentHalf = NonNullable<BattleView['sheet']>[string];

export const CALLING_OFF: Advice = [
  'If the pair meets again in this round, it keeps the dice of its battle sheet.',
  'P14',
];

export function BattleSheet({ battle }: { readonly battle: BattleView }): ReactNode {
  const halves = useHalves(battle.sheet);
  return (
    <>
      <AcrossTable>
        {halves.map((half) => (
          <PlayerHalf key={half.player} half={half} battle={battle} />
        ))}
      </AcrossTable>
      <SpendBonus battle={battle} />
      <Edges halves={halves} />
      <CallOff battle={battle.id} advice={CALLING_OFF} />
    </>
  );
}

function PlayerHalf({ half, battle }: { readonly half: SpentHalf; readonly battle: BattleView }): ReactNode {
  const view = useView();
  const { player, points, bonuses, power, bastionRolls, specialRules, spent } = half;
  return (
    <SheetHalf battle={battle.id} player={player} points={points}>
      <ul className="terms">
        <Term value={figure(battle.points)}>agreed</Term>
        <ModifierTerms modifiers={bonuses} />
        {power > 0 && (
          <Term value={signed(power)} clause="P11">
            on the rolls for deployment area, first turn and reserves
          </Term>
        )}
        {bastionRolls.length > 0 && (
          <Term value={specialRules} clause="P12">
            {specialRules === 1 ? 'unit gains' : 'units gain'} a universal special rule{' '}
            <DiceRow dice={bastionRolls.map((face) => ({ sides: 6, face }))} />
          </Term>
        )}
      </ul>
      {spent && (
        <p>
          The bonus buys {SPENDING_WORDS[spent.on]}
          {spent.ally !== null && ` lent by ${playerName(view, spent.ally)}`}. <ClauseLink id="P13" />
        </p>
      )}
    </SheetHalf>
  );
}

function sumOf({ held, figure: each, face, total }: Strength): string {
  if (held === 0) return 'none';
  return `${held} × ${total / held}${face === null ? '' : ` (${each})`} =\u00a0${total}`;
}

const EDGES: Advice = [
  'Pieces held × their worth to the army. The higher total has an edge of 1 to 3, by how many times higher it is.',
  'P9',
];

/** Why: what each held when the sheet was drawn up. */
function Edges({ halves }: { readonly halves: readonly SpentHalf[] }): ReactNode {
  return (
    <table className="edges">
      <caption>
        How the edges come about
        <Hint advice={EDGES} />
      </caption>
      <thead>
        <tr>
          <th scope="col">Held</th>
          {halves.map(({ player }) => (
            <th key={player} scope="col">
              <Who id={player} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">Territory</th>
          {halves.map(({ player, tiles }) => (
            <td key={player}>{countOf(tiles, 'tile')}</td>
          ))}
        </tr>
        {ASSETS.map((asset) => (
          <tr key={asset}>
            <th scope="row">
              <PieceIcon piece={PIECE_OF[asset]} /> {capitalised(wordFor(PIECE_OF[asset]))}
            </th>
            {halves.map(({ player, strengths }) => (
              <td key={player}>
                {sumOf(strengths[asset])}
                {strengths[asset].edge > 0 && <b className="edge">Edge {strengths[asset].edge}</b>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
