import type { ReactNode } from 'react';
import { LETTERING, moveTo, PAPER } from '../../../art/frame.ts';
import { Banner, type ArmsOf } from '../../../art/heraldry.tsx';
import { lineThrough } from '../../shared/art/square-layout.ts';
import { SPACE } from '../../shared/art/star-field.tsx';
import { nearestIn, PLATE, type Plate } from './plate-layout.ts';

interface Props {
  readonly plate: Plate;
  readonly armsOf: ArmsOf;
}

const NEUTRAL = '#8f9bc9';

/** A planet's name after its holders' banners, with a line to the globe, which is at the origin. */
export function Nameplate({ plate: { globe, name, holders, box }, armsOf }: Props): ReactNode {
  const [holder, rival] = holders;
  const edge = holder !== undefined && rival === undefined ? armsOf(holder).colour : NEUTRAL;
  const foot = nearestIn(box, { x: 0, y: 0 });
  const share = globe.radius / Math.max(globe.radius, Math.hypot(foot.x, foot.y));
  const middle = box.y + box.height / 2;
  const banners = holders.length * PLATE.banner;
  return (
    <>
      <path d={lineThrough([{ x: foot.x * share, y: foot.y * share }, foot])} stroke={edge} strokeWidth={3} />
      <rect {...box} rx={7} fill={SPACE} fillOpacity={0.82} stroke={edge} strokeWidth={1.5} />
      {holders.map((player, index) => (
        <g key={player} transform={moveTo({ x: box.x + 5 + (index + 0.5) * PLATE.banner, y: middle })}>
          <Banner arms={armsOf(player)} />
        </g>
      ))}
      <text
        x={box.x + (box.width + banners) / 2}
        y={middle + PLATE.lettering / 3}
        fontFamily={LETTERING}
        fontSize={PLATE.lettering}
        fontWeight={600}
        textAnchor="middle"
        fill={PAPER}
      >
        {name}
      </text>
    </>
  );
}
