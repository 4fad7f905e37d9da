import { Component, type ReactNode } from 'react';

/**
 * A tap answers only what its owner saw. A finger that taps twice, or that is already on its way down when the page
 * changes, lands on whatever has slid under it. So such a control is marked `data-held`, and takes no tap, for a moment.
 */

/** Longer than a double tap, and shorter than it takes to read a new button and decide on it. */
const HOLD_MS = 500;
const LEAST_HOLD_MS = 100;
/** How far, in pixels, a second tap strays from the first. */
const STRAY = 12;

const CONTROLS = 'button, a[href], summary, label.choice, [type="range"], .pan-zoom > .viewport';
/** Every button that sends a request says whether it is busy with it. */
const COMMANDS = 'button[aria-busy]';

const releases = new WeakMap<Element, number>();

function hold(control: Element, ms: number): void {
  control.toggleAttribute('data-held', true);
  clearTimeout(releases.get(control));
  releases.set(
    control,
    window.setTimeout(() => control.removeAttribute('data-held'), ms),
  );
}

function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function controlsAt(spot: DOMRect): Element[] {
  return [...document.querySelectorAll(CONTROLS)].filter((one) =>
    overlaps(one.getBoundingClientRect(), spot),
  );
}

let stopWatching = (): void => undefined;

/** Holds whatever comes to this spot in the next moment, and is not among what was `seen` there. */
function watch(spot: DOMRect, seen: readonly Element[]): void {
  stopWatching();
  const until = performance.now() + HOLD_MS;
  const holdNewcomers = (): void => {
    // A slow phone can take longer than the hold to change its page, with the second tap queued behind that.
    const ms = Math.max(until - performance.now(), LEAST_HOLD_MS);
    for (const control of controlsAt(spot)) if (!seen.includes(control)) hold(control, ms);
  };
  const changes = new MutationObserver(holdNewcomers);
  changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ['open'] });
  // Things also move with no change to the page, as a dialog rises. What a mouse is pressing has been seen.
  let frame = requestAnimationFrame(function look() {
    if (performance.now() >= until) {
      stopWatching();
      return;
    }
    if (!document.querySelector(':active')) holdNewcomers();
    frame = requestAnimationFrame(look);
  });
  stopWatching = () => {
    changes.disconnect();
    cancelAnimationFrame(frame);
  };
}

function onClick(event: MouseEvent): void {
  const { target, clientX: x, clientY: y, detail } = event;
  if (!(target instanceof Element)) return;
  // No pointer reaches a held control, but a key does.
  if (target.closest('[data-held]')) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const command = target.closest(COMMANDS);
  if (command) hold(command, HOLD_MS);
  // A key, or a label's passing a tap on to its input, has no place on the screen.
  if (detail === 0 || !target.closest(CONTROLS)) return;
  const spot = new DOMRect(x - STRAY, y - STRAY, 2 * STRAY, 2 * STRAY);
  // What was there already can be tapped again, as a stepper is meant to be. What lies under a dialog was not there.
  const layer = target.closest('dialog');
  watch(
    spot,
    controlsAt(spot).filter((control) => control.closest('dialog') === layer),
  );
}

/** Guards the whole page against a second tap. */
export function guardTaps(): void {
  addEventListener('click', onClick, { capture: true });
}

interface Place {
  readonly control: Element;
  readonly box: DOMRect;
  /** What it answers, as far as the page shows it. */
  readonly meaning: string;
  readonly busy: boolean;
}

/** What a finger could be aiming at: with a dialog open, nothing under it. */
function placesOf(selector: string): Place[] {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...layer.querySelectorAll(selector)].map((control) => ({
    control,
    box: control.getBoundingClientRect(),
    meaning: control.matches(COMMANDS)
      ? `${control.textContent} ${control.closest('article')?.querySelector('[data-status]')?.textContent ?? ''}`
      : '',
    busy: control.getAttribute('aria-busy') === 'true',
  }));
}

/** Holds a command's button when news from the server puts it in any control's place, or changes what it answers. */
export class GuardChanges extends Component<{ readonly of: unknown; readonly children: ReactNode }> {
  // No hook runs just before React changes the page.
  override getSnapshotBeforeUpdate(before: this['props']): Place[] | null {
    return before.of === this.props.of ? null : placesOf(CONTROLS);
  }

  override componentDidUpdate(_props: unknown, _state: unknown, before: Place[] | null): void {
    if (!before) return;
    for (const { control, box, meaning } of placesOf(COMMANDS)) {
      const isOther = (was: Place): boolean => was.control !== control || was.busy || was.meaning !== meaning;
      const stayed = before.some((was) => !isOther(was) && was.box.x === box.x && was.box.y === box.y);
      if (!stayed && before.some((was) => isOther(was) && overlaps(was.box, box))) hold(control, HOLD_MS);
    }
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
