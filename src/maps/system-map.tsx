import type { ReactNode } from 'react';
import type { Square } from '../geometry/square.ts';
import type { Conjunction } from '../rules/solar-empires/orbits.ts';
import type { World } from '../rules/solar-empires/state.ts';
import type { SolarBoard } from '../rules/solar-empires/view.ts';
import { BattleMark } from './counters.tsx';
import { FleetArt, LandingMark } from './fleet-art.tsx';
import { frameAround, INK, moveTo, type Point } from './frame.ts';
import { GridMarks } from './grid-marks.tsx';
import { armsBySeat, Banner, type ArmsOf } from './heraldry.tsx';
import { Lettering } from './lettering.tsx';
import { CLIMATES, PLANET_RADIUS, PlanetArt } from './planet-art.tsx';
import { StarField, Sun } from './space-art.tsx';
import { lineThrough, SQUARE } from './square-layout.ts';
import {
  berthsOf,
  placeOfName,
  sizeAmong,
  SUN_CENTRE,
  SYSTEM_LAYOUT,
  type Berthing,
} from './system-layout.ts';

const { centreOf, frame } = SYSTEM_LAYOUT;

interface Props {
  readonly board: Pick<SolarBoard, 'players' | 'almanac' | 'nearSun' | 'battles'> & Berthing;
  /** The turn to draw, from the almanac. In a later one than this, the fleets are ghosts. */
  readonly turn: Conjunction;
  /** Drawn under the planets, their names and the fleets. */
  readonly children?: ReactNode;
}

/** The star system: sun, orbits, planets and their holders, launch windows, fleets and battles. */
export function SystemMap({ board, turn, children }: Props): ReactNode {
  const armsOf = armsBySeat(board.players);
  const now = turn.round === board.almanac[0]?.round;
  const placeOf = (planet: string): Point => centreOf(turn.sectors[planet] ?? 'A1');
  const worlds = board.position.planets;
  const berths = berthsOf(board);
  const places = worlds.map(({ id }) => placeOf(id));
  const taken = [...places, ...(now ? berths : [])];
  const names = worlds.map(({ id, name }) => {
    const text = name.length > 14 ? `${name.slice(0, 13)}…` : name;
    const place = placeOfName(placeOf(id), text, taken);
    taken.push(place);
    return { id, text, place };
  });
  const windows = turn.windows.map((pair) => lineThrough(pair.map(placeOf))).join('');
  return (
    <g aria-hidden>
      <StarField frame={frame} />
      <GridMarks layout={SYSTEM_LAYOUT} colour="#93a3d1" size={23} />
      <DangerBand nearSun={board.nearSun} />
      <g transform={moveTo(SUN_CENTRE)}>
        <Sun radius={SQUARE * 1.85} />
      </g>
      {worlds.map((world) => (
        <Orbit key={world.id} world={world} />
      ))}
      <path d={windows} stroke="#6dffc4" strokeWidth={112} strokeLinecap="round" opacity={0.17} />
      <path d={windows} stroke="#b9ffe4" strokeWidth={5} strokeDasharray="9 6" />
      {children}
      {worlds.map(({ id, ecosystem, tiles }) => {
        const { x, y } = placeOf(id);
        const sunward = (Math.atan2(SUN_CENTRE.y - y, SUN_CENTRE.x - x) * 180) / Math.PI;
        return (
          <g
            key={id}
            className="orbiting"
            transform={`${moveTo({ x, y })} scale(${sizeAmong({ x, y }, places)})`}
          >
            <PlanetArt ecosystem={ecosystem} sunward={sunward} />
            <Holdings holders={board.planets[id]?.holders ?? {}} tiles={tiles.length} armsOf={armsOf} />
          </g>
        );
      })}
      {names.map(({ id, text, place }) => (
        <g key={id} className="orbiting" transform={moveTo(place)}>
          <Lettering y={10} size={30}>
            {text}
          </Lettering>
        </g>
      ))}
      <g opacity={now ? 1 : 0.3}>
        {berths.map(({ player, scale, ...place }) => {
          const { left = 1, points = 1 } = board.position.fleets[player] ?? {};
          const defending = Object.values(board.planets).some(({ defendedBy }) => defendedBy === player);
          return (
            <g key={player} className="orbiting" transform={`${moveTo(place)} scale(${scale})`}>
              <FleetArt arms={armsOf(player)} strength={left / points} defending={defending} />
            </g>
          );
        })}
      </g>
      {now && <Fighting battles={board.battles} placeOf={placeOf} />}
    </g>
  );
}

function outlineOf(sectors: readonly Square[]): string {
  const { x, y, width, height } = frameAround(sectors.map(centreOf), SQUARE / 2);
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** The sectors near the sun. */
function DangerBand({ nearSun }: Pick<SolarBoard, 'nearSun'>): ReactNode {
  return (
    <>
      <path d={outlineOf(nearSun)} fill="#ff4d2e" opacity={0.12} />
      <path
        d={outlineOf(nearSun)}
        fill="none"
        stroke="#ff8a4d"
        strokeWidth={2.5}
        strokeDasharray="12 8"
        opacity={0.75}
      />
    </>
  );
}

/** The stations, and the circle that they mark. A script's stations need not lie on one. */
function Orbit({ world: { stations, ecosystem } }: { readonly world: World }): ReactNode {
  const points = stations.map(centreOf);
  const radii = points.map(({ x, y }) => Math.hypot(x - SUN_CENTRE.x, y - SUN_CENTRE.y));
  const radius = radii.reduce((total, one) => total + one) / radii.length;
  const circular = radii.length > 2 && radii.every((one) => Math.abs(one - radius) < SQUARE * 1.5);
  return (
    <g fill="none" stroke={CLIMATES[ecosystem].air}>
      {circular && <circle cx={SUN_CENTRE.x} cy={SUN_CENTRE.y} r={radius} strokeWidth={1.8} opacity={0.3} />}
      {points.map(({ x, y }, station) => (
        <circle key={station} cx={x} cy={y} r={4.5} strokeWidth={2} opacity={0.6} />
      ))}
    </g>
  );
}

const RING = PLANET_RADIUS + 6;

interface HoldingsProps {
  readonly holders: Readonly<Record<string, number>>;
  readonly tiles: number;
  readonly armsOf: ArmsOf;
}

/** A ring with a notch for each tile, coloured by its holder, whose banner stands where that share begins. */
function Holdings({ holders, tiles, armsOf }: HoldingsProps): ReactNode {
  const held = Object.entries(holders).flatMap(([player, count]) => Array<string>(count).fill(player));
  if (held.length === 0) return null;
  const onRing = (notch: number): Point => {
    const angle = 2 * Math.PI * (notch / tiles - 0.39);
    return { x: RING * Math.cos(angle), y: RING * Math.sin(angle) };
  };
  const notch = (2 * Math.PI * RING) / tiles;
  return (
    <>
      <circle r={RING} fill="none" stroke={INK} strokeWidth={10} />
      {Array.from({ length: tiles }, (_, tile) => {
        const holder = held[tile];
        return (
          <circle
            key={tile}
            r={RING}
            fill="none"
            stroke={holder === undefined ? '#3d455c' : armsOf(holder).colour}
            strokeWidth={7}
            strokeDasharray={`${notch * 0.88} ${notch * tiles}`}
            transform={`rotate(${360 * ((tile + 0.06) / tiles - 0.39)})`}
          />
        );
      })}
      {Object.keys(holders).map((player) => (
        <g key={player} transform={`${moveTo(onRing(held.indexOf(player)))} scale(1.1)`}>
          <Banner arms={armsOf(player)} />
        </g>
      ))}
    </>
  );
}

/** A mark for each battle that has still to be fought. */
function Fighting({
  battles,
  placeOf,
}: Pick<SolarBoard, 'battles'> & { readonly placeOf: (planet: string) => Point }): ReactNode {
  return battles
    .filter(({ status }) => status === 'declared' || status === 'agreed')
    .map(({ id, kind, sector, planet }) => {
      const { x, y } = planet === null ? centreOf(sector ?? 'A1') : placeOf(planet);
      return (
        <g key={id} transform={`${moveTo({ x, y: kind === 'fleet' ? y - 24 : y + 6 })} scale(1.3)`}>
          {kind === 'landing' ? <LandingMark /> : <BattleMark />}
        </g>
      );
    });
}
