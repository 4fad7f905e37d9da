import { Eraser } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Named } from '../../../engine/vocabulary/seat.ts';
import { BannerIcon } from '../../../web/campaign/players/who.tsx';
import { useSeatContext } from '../../../web/campaign/seat-context.ts';
import { Hotspots } from '../../../web/ui/map/hotspots.tsx';
import { Palette, type Swatch } from '../../../web/ui/map/palette.tsx';
import { PanZoom } from '../../../web/ui/map/pan-zoom.tsx';
import { HEX_SPOT, layOut, type Layout } from '../art/hex-layout.ts';
import type { Tile } from '../rules/tiles.ts';
import type { Kinds } from '../vocabulary/tiles.ts';
import { tileInWords } from './tile-in-words.ts';

/** A swatch for each of these players, whose brush is the player's id. */
export function usePlayerSwatches(players: readonly Named[]): Swatch<string>[] {
  const { view, screens } = useSeatContext();
  return players.map(({ id, name }) => ({
    name,
    brush: id,
    icon: <BannerIcon arms={screens.armsOf(view, id)} />,
  }));
}

interface Props {
  readonly tiles: readonly Tile[];
  /** Those who may be given a tile. */
  readonly players: readonly Named[];
  readonly kinds?: Kinds;
  /** Unless the tiles are hexes. */
  readonly layout?: Layout;
  readonly onGive: (tiles: readonly string[], owner: string | null) => void;
  /** Draws the tiles. */
  readonly children: (layout: Layout) => ReactNode;
}

/** Says who holds what: choose a player, then tap their tiles. */
export function HolderPainter({
  tiles,
  players,
  kinds,
  layout = layOut(tiles),
  onGive,
  children,
}: Props): ReactNode {
  const { view } = useSeatContext();
  const swatches = [...usePlayerSwatches(players), { name: 'Nobody', brush: null, icon: <Eraser /> }];
  const [owner, choose] = useState(players[0]?.id ?? null);
  const spots = tiles.map((tile) => ({
    id: tile.id,
    centre: layout.centreOf(tile),
    shape: layout.outlineOf(tile),
    label: tileInWords(view, tile, kinds),
  }));
  const all = (
    <button
      type="button"
      className="give-all"
      onClick={() =>
        onGive(
          tiles.map(({ id }) => id),
          owner,
        )
      }
    >
      Paint all
    </button>
  );
  return (
    <div className="editor">
      <Palette<string | null> named swatches={swatches} brush={owner} onChange={choose} />
      <PanZoom frame={layout.frame} label="Who holds what" controls={all}>
        {children(layout)}
        <Hotspots spots={spots} shape={HEX_SPOT} onPick={(id) => onGive([id], owner)} />
      </PanZoom>
    </div>
  );
}

export function given<Held extends Pick<Tile, 'id' | 'owner'>>(
  tiles: readonly Held[],
  ids: readonly string[],
  owner: string | null,
): Held[] {
  return tiles.map((tile) => (ids.includes(tile.id) ? { ...tile, owner } : tile));
}
