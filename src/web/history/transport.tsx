import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useMedia } from '../ui/use-media.ts';

/** A replay aims to take this long, within these bounds on each step. */
const WHOLE_MS = 60_000;
const [BRISK_MS, STATELY_MS] = [150, 1200];

interface Props {
  readonly index: number;
  readonly last: number;
  /** What the slider says to a screen reader. */
  readonly says: string;
  /** The map has caught up with the slider. Play waits for it. */
  readonly ready: boolean;
  readonly onChange: (index: number) => void;
}

/** The slider, and the buttons that play and step it. It never starts by itself. */
export function Transport({ index, last, says, ready, onChange }: Props): ReactNode {
  const [playing, setPlaying] = useState(false);
  const still = useMedia('(prefers-reduced-motion: reduce)');
  const pace = still ? STATELY_MS : Math.min(STATELY_MS, Math.max(BRISK_MS, WHOLE_MS / last));
  const advance = useEffectEvent(() => {
    if (index + 1 >= last) setPlaying(false);
    onChange(Math.min(last, index + 1));
  });
  useEffect(() => {
    if (!playing || !ready) return undefined;
    const timer = setTimeout(advance, pace);
    return () => clearTimeout(timer);
  }, [playing, ready, index, pace]);

  const go = (to: number): void => {
    setPlaying(false);
    onChange(Math.max(0, Math.min(last, to)));
  };
  const playOrPause = (): void => {
    if (!playing && index === last) onChange(0);
    setPlaying(!playing);
  };
  const step = (label: string, icon: ReactNode, to: number): ReactNode => (
    <button type="button" className="icon" aria-label={label} onClick={() => go(to)}>
      {icon}
    </button>
  );

  return (
    <div className="transport">
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={says}
        min={0}
        max={last}
        value={index}
        onChange={({ target }) => go(target.valueAsNumber)}
      />
      {step('The first day', <SkipBack />, 0)}
      {step('Step back', <ChevronLeft />, index - 1)}
      <button type="button" className="primary" onClick={playOrPause}>
        {playing ? <Pause /> : <Play />} {playing ? 'Pause' : 'Play'}
      </button>
      {step('Step forward', <ChevronRight />, index + 1)}
      {step('The latest', <SkipForward />, last)}
    </div>
  );
}
