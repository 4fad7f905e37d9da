import { Waves } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { capitalised } from '../../engine/words.ts';
import { sideBySide, squaresOf, type Square } from '../../geometry/square.ts';
import { SIDE_ARMS } from '../../maps/counters.tsx';
import { LandMap } from '../../maps/land-map.tsx';
import { GROUND, SquareArt } from '../../maps/square-art.tsx';
import { layOutSquares, SQUARE_SPOT } from '../../maps/square-layout.ts';
import type { Land } from '../../rules/gibraltar/land.ts';
import { TERRAINS, type Side, type Terrain } from '../../rules/gibraltar/words.ts';
import { BannerIcon } from '../campaign/who.tsx';
import { Hotspots, type Hotspot } from '../ui/hotspots.tsx';
import { Palette, type Swatch } from '../ui/palette.tsx';
import { PanZoom } from '../ui/pan-zoom.tsx';
import { useMedia } from '../ui/use-media.ts';
import { groundInWords } from './squares.ts';
import { useView } from './table.ts';

/** A river is drawn with two taps, one on each `bank`. */
type Brush = { readonly terrain: Terrain } | { readonly depot: Side } | 'river';

const DEPOTS: Readonly<Record<Side, string>> = {
  chaos: 'Chaos depot',
  imperium: 'Imperial depot',
  tyranids: 'Tyranid depot',
};

function swatchesFor(sides: readonly Side[]): Swatch<Brush>[] {
  return [
    ...TERRAINS.map((terrain) => ({
      name: capitalised(terrain),
      brush: { terrain },
      icon: (
        <svg viewBox="-30 -30 60 60" aria-hidden>
          <rect x={-30} y={-30} width={60} height={60} rx={8} fill={GROUND[terrain]} />
          <SquareArt terrain={terrain} />
        </svg>
      ),
    })),
    { name: 'River', brush: 'river', icon: <Waves /> },
    ...sides.map((depot) => ({
      name: DEPOTS[depot],
      brush: { depot },
      icon: <BannerIcon arms={SIDE_ARMS[depot]} />,
    })),
  ];
}

function painted(land: Land, square: Square, brush: Exclude<Brush, 'river'>): Land {
  if ('depot' in brush) return { ...land, depots: { ...land.depots, [brush.depot]: square } };
  const terrain = Object.entries({ ...land.terrain, [square]: brush.terrain }).filter(
    ([, kind]) => kind !== 'open',
  );
  return { ...land, terrain: Object.fromEntries(terrain) };
}

function withRiverToggled(land: Land, a: Square, b: Square): Land {
  const others = land.rivers.filter((river) => !(river.includes(a) && river.includes(b)));
  return { ...land, rivers: others.length < land.rivers.length ? others : [...others, [a, b]] };
}

export function LandEditor({
  land,
  onChange,
}: {
  readonly land: Land;
  readonly onChange: (land: Land) => void;
}): ReactNode {
  const { sides } = useView();
  const lying = useMedia('(orientation: landscape)');
  const [brush, setBrush] = useState<Brush>({ terrain: 'mountain' });
  const [bank, setBank] = useState<Square>();
  const layout = layOutSquares({ letters: land.width, numbers: land.height }, lying);
  const opposite = (square: Square): boolean =>
    brush === 'river' && bank !== undefined && sideBySide(bank, square);
  const spots = squaresOf(layout.grid).map((square): Hotspot => ({
    id: square,
    centre: layout.centreOf(square),
    label: groundInWords(land, square),
    look: opposite(square) ? 'lit' : undefined,
  }));
  const tap = (square: Square): void => {
    if (brush !== 'river') onChange(painted(land, square, brush));
    else if (bank && opposite(square)) onChange(withRiverToggled(land, bank, square));
    setBank(brush === 'river' && !opposite(square) ? square : undefined);
  };
  return (
    <div className="editor">
      <Palette swatches={swatchesFor(sides.map(({ id }) => id))} brush={brush} onChange={setBrush} />
      {brush === 'river' && (
        <p className="hint">Tap a square on each bank. Do the same to take a river away.</p>
      )}
      <PanZoom
        key={String(lying)}
        frame={layout.frame}
        label="The map being drawn"
        follow={lying ? undefined : { x: 0, y: 0 }}
      >
        <LandMap land={land} layout={layout} />
        <Hotspots spots={spots} shape={SQUARE_SPOT} picked={bank} onPick={tap} />
      </PanZoom>
    </div>
  );
}
