import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { INK } from '../../../art/frame.ts';
import { Lettering } from '../../../art/lettering.tsx';
import { ButtonFor } from '../../../web/campaign/commands.tsx';
import { ModifierTerms, percent, Term } from '../../../web/ui/modifiers.tsx';
import type { Odds } from '../rules/conquest.ts';

const REACH: Readonly<Record<Odds['reach'], string>> = {
  touching: 'for a tile that touches yours',
  spaceport: 'for a spaceport, as you hold one',
  distant: 'for a tile that does not touch yours',
};

export function oddsInWords({ needs, chance }: Odds): string {
  return `${needs === null ? 'the shield rolls first' : `needs ${needs}+`}, ${percent(chance)}`;
}

/** On a lit tile: the roll needed and its chance. */
export function OddsBadge({ odds: { needs, chance } }: { readonly odds: Odds }): ReactNode {
  const colour = chance >= 0.6 ? '#8ff0a4' : chance >= 0.3 ? '#ffd75e' : '#ff9d94';
  return (
    <>
      <rect x={-25} y={-6} width={50} height={44} rx={9} fill={INK} stroke={colour} strokeWidth={1.5} />
      <Lettering y={16} size={25}>
        {needs === null ? '?' : `${needs}+`}
      </Lettering>
      <Lettering y={33} size={18} colour={colour}>
        {percent(chance)}
      </Lettering>
    </>
  );
}

/** How the roll needed comes about. */
function OddsTerms({ odds }: { readonly odds: Odds }): ReactNode {
  return (
    <>
      <ul className="terms">
        <Term value={`${odds.target}+`} clause="P19">
          on 2D6 {REACH[odds.reach]}
        </Term>
        <ModifierTerms modifiers={odds.modifiers} />
        {odds.shieldDie && (
          <Term value={`−${odds.shieldDie.figure}`} clause="P20">
            {odds.shieldDie.reason}, rolled first
          </Term>
        )}
      </ul>
      {odds.chance === 0 && (
        <p className="refusal">No roll can take this tile. Trying it wastes the attempt.</p>
      )}
    </>
  );
}

interface RollProps {
  readonly odds: Odds & { readonly battle: string; readonly tile: string };
  readonly then: () => void;
}

/** The odds of an attempt, and the button that makes it. */
export function ConquestRoll({ odds, then }: RollProps): ReactNode {
  const { battle, tile, chance } = odds;
  return (
    <>
      <OddsTerms odds={odds} />
      <ButtonFor
        command={{ do: 'conquer', battle, tile }}
        look={chance > 0 ? 'primary' : 'quiet'}
        then={then}
      >
        <Dices /> Roll: {oddsInWords(odds)}
      </ButtonFor>
    </>
  );
}
