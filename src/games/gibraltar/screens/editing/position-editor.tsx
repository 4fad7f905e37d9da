import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import type { Square } from '../../../../geometry/square.ts';
import { PositionForm } from '../../../../web/desk/position-form.tsx';
import type { EditorProps } from '../../../../web/screens.ts';
import { NumberField } from '../../../../web/ui/forms/number-field.tsx';
import { Segments } from '../../../../web/ui/forms/segments.tsx';
import type { Editable } from '../../../../web/ui/map/strokes.ts';
import type { GibraltarPosition } from '../../rules/map/position.ts';
import type { Side } from '../../vocabulary/terms.ts';
import { forceOn } from '../map/squares.ts';
import { useView } from '../seat-context.ts';
import { SideName } from '../side-name.tsx';
import { LandCanvas, LandEditor } from './land-editor.tsx';

/** The position with this force, and no other, on a square. */
function withForce(
  position: GibraltarPosition,
  square: Square,
  side: Side,
  count: number,
): GibraltarPosition {
  const forces = Object.entries(position.forces).map(([owner, counters]) => {
    const elsewhere = Object.entries(counters).filter(([at]) => at !== square);
    return [
      owner,
      Object.fromEntries(owner === side && count > 0 ? [...elsewhere, [square, count] as const] : elsewhere),
    ] as const;
  });
  return { ...position, forces: Object.fromEntries(forces) };
}

function Forces({ draft, change }: Editable<GibraltarPosition>): ReactNode {
  const sides = useView().sides.map(({ id }) => id);
  const [square, pick] = useState<Square>();
  const [lastSide, setLastSide] = useState<Side>('chaos');
  const { side = lastSide, count = 0 } = forceOn({ position: draft }, square ?? '') ?? {};
  const put = (at: Square, owner: Side, counters: number): void => {
    setLastSide(owner);
    change((now) => withForce(now, at, owner, counters));
  };
  return (
    <div className="editor">
      <LandCanvas land={draft} forces={draft.forces} picked={square} onPick={pick} />
      {square === undefined ? (
        <p className="hint">Tap a square to say whose counters are on it, and how many.</p>
      ) : (
        <>
          <Segments
            label={`Who holds ${square}`}
            values={sides}
            value={side}
            onChange={(owner) => put(square, owner, count)}
          >
            {(one) => <SideName side={one} />}
          </Segments>
          <NumberField
            key={square}
            label={`Counters on ${square}`}
            value={count}
            min={0}
            max={LIMITS.sideCounters}
            onChange={(counters) => put(square, side, counters)}
          />
        </>
      )}
    </div>
  );
}

function Land({ draft, change }: Editable<GibraltarPosition>): ReactNode {
  return (
    <LandEditor
      land={draft}
      forces={draft.forces}
      onChange={(stroke) => change((now) => ({ ...now, ...stroke(now) }))}
    />
  );
}

export default function PositionEditor({ done }: EditorProps): ReactNode {
  return <PositionForm position={useView().position} layers={{ Forces, Land }} done={done} />;
}
