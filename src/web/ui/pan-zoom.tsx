import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { Maximize, Minus, Plus } from 'lucide-react';
import { useEffect, useRef, useState, type FocusEvent, type ReactNode } from 'react';
import { viewBoxOf, type Frame, type Point } from '../../maps/frame.ts';

interface Props {
  readonly frame: Frame;
  readonly label: string;
  /** For a long drawing: it fills the box instead of fitting it, and follows this point. */
  readonly follow?: Point | undefined;
  /** More buttons, beside those that zoom. */
  readonly controls?: ReactNode;
  readonly children: ReactNode;
}

const STEP = 1.5;
/** At the closest zoom, about this much of a drawing fills the screen. */
const CLOSEST = 160;
/** A finger that moves less than this, in pixels, has tapped. One that moves further only pans. */
const TAP_SLOP = 6;

type Corners = [[number, number], [number, number]];

/** The corners of an element's box, in the units of a drawing. */
function cornersOf(element: Element, drawing: SVGGraphicsElement): Corners {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const fromScreen = drawing.getScreenCTM()?.inverse();
  const [a, b] = [
    new DOMPoint(left, top).matrixTransform(fromScreen),
    new DOMPoint(right, bottom).matrixTransform(fromScreen),
  ];
  return [
    [a.x, a.y],
    [b.x, b.y],
  ];
}

/** A drawing that fits its box at first, and that pans by dragging and zooms by pinch, wheel or button. */
export function PanZoom({ frame, label, follow, controls, children }: Props): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const layer = useRef<SVGGElement>(null);
  const [behaviour] = useState(() => zoom<SVGSVGElement, unknown>().clickDistance(TAP_SLOP));
  const { x, y, width, height } = frame;
  const [followX, followY] = [follow?.x, follow?.y];
  const fills = follow !== undefined;

  useEffect(() => {
    const box = svg.current;
    if (!box) return;
    const slack = Math.min(width, height) / 8;
    behaviour
      .extent(() => cornersOf(box, box))
      .scaleExtent([fills ? 0.2 : 1, Math.max(2, Math.min(width, height) / CLOSEST)])
      .translateExtent([
        [x - (fills ? 0 : slack), y - (fills ? 0 : slack)],
        [x + width + (fills ? 0 : slack), y + height + slack],
      ])
      .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) =>
        layer.current?.setAttribute('transform', transform.toString()),
      );
    select(box).call(behaviour).on('dblclick.zoom', null);
  }, [behaviour, fills, x, y, width, height]);

  useEffect(() => {
    const box = svg.current;
    if (!box || followX === undefined || followY === undefined) return undefined;
    // An observer reports the first size too, and the box changes whenever the dock under it does.
    const resizing = new ResizeObserver(
      () => box.clientHeight > 0 && behaviour.translateTo(select(box), followX, followY),
    );
    resizing.observe(box);
    return () => resizing.disconnect();
  }, [behaviour, followX, followY]);

  const scale = (factor: number | null): void => {
    if (!svg.current) return;
    const [[left, top], [right, bottom]] = cornersOf(svg.current, svg.current);
    const whole = Math.min(1, (right - left) / width, (bottom - top) / height);
    if (factor !== null) behaviour.scaleBy(select(svg.current), factor);
    else
      behaviour.transform(
        select(svg.current),
        zoomIdentity.translate((x + width / 2) * (1 - whole), (y + height / 2) * (1 - whole)).scale(whole),
      );
  };

  /** The keyboard can reach a place that is out of sight. */
  const bringIntoView = ({ target }: FocusEvent): void => {
    if (!svg.current || !layer.current || !target.matches(':focus-visible')) return;
    const [[left, top], [right, bottom]] = cornersOf(target, layer.current);
    const [[minX, minY], [maxX, maxY]] = cornersOf(svg.current, layer.current);
    if (left < minX || top < minY || right > maxX || bottom > maxY)
      behaviour.translateTo(select(svg.current), (left + right) / 2, (top + bottom) / 2);
  };

  return (
    <div className="pan-zoom">
      <svg
        ref={svg}
        viewBox={viewBoxOf(frame)}
        preserveAspectRatio={fills ? 'xMidYMid slice' : undefined}
        role="group"
        aria-label={label}
        onFocus={bringIntoView}
      >
        <g ref={layer}>{children}</g>
      </svg>
      <div className="zoom-buttons">
        {controls}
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
