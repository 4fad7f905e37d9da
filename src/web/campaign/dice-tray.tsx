import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { ChronicleEntry } from '../../engine/chronicle.ts';
import type { View } from '../../engine/view.ts';
import { ClauseLink } from '../ui/clause.tsx';
import { DiceRow } from '../ui/die.tsx';
import { useMedia } from '../ui/use-media.ts';

const ROLL_MS = 1000;
const LINGER_MS = 10_000;

export interface DiceInTheAir {
  /** While dice are in the air, the view from before them: the map must not give the result away. */
  readonly shown: View;
  /** The last roll made while this page was open. */
  readonly roll: ChronicleEntry | undefined;
  readonly rolling: boolean;
}

export function useDiceInTheAir(view: View): DiceInTheAir {
  const still = useMedia('(prefers-reduced-motion: reduce)');
  const [state, setState] = useState<DiceInTheAir & { seen: View }>({
    seen: view,
    shown: view,
    roll: undefined,
    rolling: false,
  });
  if (view !== state.seen) {
    const rolled = view.version > state.seen.version && view.latest.lines.some(({ dice }) => dice);
    const rolling = state.rolling || (rolled && !still);
    setState({
      seen: view,
      shown: rolling ? state.shown : view,
      roll: rolled ? view.latest : state.roll,
      rolling,
    });
  }
  useEffect(() => {
    if (!state.rolling) return undefined;
    const timer = setTimeout(() => setState((now) => ({ ...now, shown: now.seen, rolling: false })), ROLL_MS);
    return () => clearTimeout(timer);
  }, [state.rolling]);
  return state;
}

/** Shows a roll to everybody who has the campaign open. It stays in the chronicle. */
export function DiceTray({
  roll,
  rolling,
}: {
  readonly roll: ChronicleEntry;
  readonly rolling: boolean;
}): ReactNode {
  const [open, setOpen] = useState(true);
  useEffect(() => {
    if (rolling) return undefined;
    const timer = setTimeout(() => setOpen(false), LINGER_MS);
    // Whoever taps something else has moved on, and the tray must not hide it.
    const tapped = ({ target }: Event): void => {
      if (target instanceof Element && !target.closest('.tray, dialog')) setOpen(false);
    };
    addEventListener('click', tapped);
    return () => {
      clearTimeout(timer);
      removeEventListener('click', tapped);
    };
  }, [rolling]);
  if (!open) return null;
  return (
    <aside className="tray" aria-label="Dice">
      <div aria-live="polite">
        {roll.lines.map(
          ({ text, clause, dice }, index) =>
            dice && (
              <div key={index} className="roll">
                <DiceRow dice={dice} rolling={rolling} />
                <p>
                  {rolling ? 'Rolling…' : text} {!rolling && clause !== null && <ClauseLink id={clause} />}
                </p>
              </div>
            ),
        )}
      </div>
      <button type="button" className="icon" aria-label="Put the dice away" onClick={() => setOpen(false)}>
        <X />
      </button>
    </aside>
  );
}
