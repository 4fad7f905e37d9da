import type { ReactNode } from 'react';
import type { Die } from '../../engine/dice.ts';

/** The pips of each face, as places in a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function DiceRow({
  dice,
  rolling = false,
}: {
  readonly dice: readonly Die[];
  readonly rolling?: boolean;
}): ReactNode {
  const label = rolling ? 'Dice rolling' : `Rolled ${dice.map(({ face }) => face).join(', ')}`;
  return (
    <span className={rolling ? 'dice rolling' : 'dice'} role="img" aria-label={label}>
      {dice.map(({ sides, face }, index) => (
        <svg
          key={index}
          viewBox="0 0 40 40"
          className={sides === 6 ? 'die' : 'die other'}
          style={{ animationDelay: `${-index * 130}ms` }}
        >
          <rect x={1} y={1} width={38} height={38} rx={8} />
          {(rolling ? PIPS : PIPS.slice(face - 1, face)).map((pips, shown) => (
            <g key={shown} style={{ animationDelay: `${-((shown * 5 + index * 2) % 6) * 90}ms` }}>
              {pips.map((pip) => (
                <circle key={pip} cx={11 + (pip % 3) * 9} cy={11 + Math.floor(pip / 3) * 9} r={3.5} />
              ))}
            </g>
          ))}
        </svg>
      ))}
    </span>
  );
}
