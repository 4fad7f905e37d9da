import { useMemo, useState, type ReactNode } from 'react';
import { frameAround, moveTo } from '../../../../art/frame.ts';
import { Dock } from '../../../../web/campaign/dock.tsx';
import { MusterGround } from '../../../../web/campaign/players/muster.tsx';
import { Hotspots } from '../../../../web/ui/map/hotspots.tsx';
import { PanZoom } from '../../../../web/ui/map/pan-zoom.tsx';
import { HEX_RADIUS, HEX_SPOT } from '../../../shared/art/hex-layout.ts';
import { BoardArt } from '../../art/board.tsx';
import { layoutOf } from '../../art/layout.ts';
import { HowToPlay } from '../help/how-to-play.tsx';
import { AwaitedSteps, NextSteps } from '../next-steps.tsx';
import { holderIn, useView } from '../seat-context.ts';
import { sitesOf, spotsOf } from './spots.tsx';
import { SiteCard, TileCard } from './tile-card.tsx';

/** On a map of more tiles than two kits hold, a player's own take some finding, and colours repeat. */
const LARGE_MAP = 96;

export function MapScreen(): ReactNode {
  const view = useView();
  const [picked, pick] = useState<string>();
  const { tiles } = view.position;
  const { layout, spots, drawing } = useMemo(() => {
    const laidOut = layoutOf(
      view.legend.shape,
      [...view.position.tiles, ...sitesOf(view)],
      view.club.mapPicture,
    );
    return {
      layout: laidOut,
      spots: spotsOf(view, laidOut),
      drawing: <BoardArt board={view} layout={laidOut} />,
    };
  }, [view]);
  const tile = tiles.find(({ id }) => id === picked);
  const site = sitesOf(view).find(({ id }) => id === picked);
  const ringed =
    tiles.length > LARGE_MAP ? tiles.filter(({ owner }) => owner === holderIn(view, view.actor)) : [];
  const centres = ringed.map((one) => layout.centreOf(one));
  const home = centres.length > 0 ? frameAround(centres, 3 * HEX_RADIUS) : undefined;
  const putAway = (): void => pick(undefined);

  return (
    <>
      {tiles.length === 0 || (view.legend.given && view.phase === 'muster') ? (
        <MusterGround />
      ) : (
        <PanZoom frame={layout.frame} label="The map" home={home} controls={<HowToPlay />}>
          {drawing}
          {ringed.map((one) => (
            <g key={one.id} className="own-tile" transform={moveTo(layout.centreOf(one))}>
              <path d={layout.outlineOf(one)} />
              <path d={layout.outlineOf(one)} />
            </g>
          ))}
          <Hotspots
            spots={spots}
            shape={HEX_SPOT}
            picked={picked}
            onPick={(id) => pick(id === picked ? undefined : id)}
          />
        </PanZoom>
      )}
      <Dock steps={<AwaitedSteps />}>
        {tile && <TileCard key={tile.id} tile={tile} done={putAway} />}
        {site && <SiteCard site={site} done={putAway} />}
        {!tile && !site && <NextSteps />}
      </Dock>
    </>
  );
}
