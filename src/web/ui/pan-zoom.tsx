import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { Maximize, Minus, Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { viewBoxOf, type Frame } from '../../maps/frame.ts';

interface Props {
  readonly frame: Frame;
  readonly label: string;
  readonly children: ReactNode;
}

const STEP = 1.5;
/** At the closest zoom, about this much of a drawing fills the screen. */
const CLOSEST = 160;
/** A finger that moves less than this, in pixels, has tapped. One that moves further only pans. */
const TAP_SLOP = 6;

/** A drawing that fits its box at first, and that pans by dragging and zooms by pinch, wheel or button. */
export function PanZoom({ frame, label, children }: Props): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const layer = useRef<SVGGElement>(null);
  const [behaviour] = useState(() => zoom<SVGSVGElement, unknown>().clickDistance(TAP_SLOP));
  const { x, y, width, height } = frame;

  useEffect(() => {
    if (!svg.current) return;
    behaviour
      .scaleExtent([1, Math.max(2, Math.max(width, height) / CLOSEST)])
      .translateExtent([
        [x - width / 4, y - height / 4],
        [x + width * 1.25, y + height * 1.25],
      ])
      .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) =>
        layer.current?.setAttribute('transform', transform.toString()),
      );
    select(svg.current).call(behaviour).on('dblclick.zoom', null);
  }, [behaviour, x, y, width, height]);

  const scale = (factor: number | null): void => {
    if (!svg.current) return;
    if (factor === null) behaviour.transform(select(svg.current), zoomIdentity);
    else behaviour.scaleBy(select(svg.current), factor);
  };

  return (
    <div className="pan-zoom">
      <svg ref={svg} viewBox={viewBoxOf(frame)} role="group" aria-label={label}>
        <g ref={layer}>{children}</g>
      </svg>
      <div className="zoom-buttons">
        <button type="button" className="icon" aria-label="Zoom out" onClick={() => scale(1 / STEP)}>
          <Minus />
        </button>
        <button type="button" className="icon" aria-label="Zoom in" onClick={() => scale(STEP)}>
          <Plus />
        </button>
        <button type="button" className="icon" aria-label="Show the whole map" onClick={() => scale(null)}>
          <Maximize />
        </button>
      </div>
    </div>
  );
}
