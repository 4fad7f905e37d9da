import { line } from 'd3-shape';
import type { ReactNode } from 'react';
import { moveTo } from '../../art/frame.ts';
import { Banner } from '../../art/heraldry.tsx';
import type { Summary } from '../../campaign/history/summary.ts';
import { heldByRound } from '../../campaign/vocabulary/history.ts';
import { capitalised, figure, pluralOf } from '../../util/text.ts';
import { BannerIcon } from '../campaign/players/who.tsx';
import { useSeatContext } from '../campaign/seat-context.ts';
import { Chart } from '../ui/chart/chart.tsx';

/** The width of a banner at the end of a line, and the height that it needs to itself. */
const BANNER = 20;
/** Emblems on one line are at least this far apart. */
const EMBLEM_GAP = 56;
const MOST_ABREAST = 4;

interface Props {
  readonly summary: Summary;
  /** The round to mark. */
  readonly round?: number;
}

/** A line for each player or side, which bears its emblem and ends in its banner. */
export function TerritoryChart({ summary, round }: Props): ReactNode {
  const { unit, rounds } = summary;
  const holders = summary.holders.map((holder) => ({ ...holder, counts: heldByRound(holder) }));
  const { view, screens } = useSeatContext();
  const [start = 0, last = 0] = [rounds[0], rounds.at(-1)];
  const nameOf = (number: number): string => (number === start ? 'Start' : figure(number));
  const most = Math.max(1, ...holders.flatMap(({ counts }) => counts));
  const lines = holders.map(({ id, name, counts }, rank) => {
    const held = counts.at(-1) ?? 0;
    const level = holders.slice(0, rank).filter((other) => other.counts.at(-1) === held).length;
    return { id, name, counts, held, rank, place: level % MOST_ABREAST, arms: screens.armsOf(view, id) };
  });
  const word = view.roundWord.toLowerCase();
  const abreast = 1 + Math.max(0, ...lines.map(({ place }) => place));

  return (
    <Chart
      title={`${capitalised(pluralOf(unit))} held, ${word} by ${word}`}
      x={{
        title: view.roundWord,
        domain: [start, Math.max(last, start + 1)],
        whole: true,
        format: nameOf,
      }}
      y={{ title: capitalised(pluralOf(unit)), domain: [0, most], whole: true }}
      margin={{ right: abreast * BANNER + 8 }}
      legend={lines.map(({ id, name, arms }) => ({ id, label: name, symbol: <BannerIcon arms={arms} /> }))}
      figures={{
        columns: [view.roundWord, ...holders.map(({ name }) => name)],
        rows: rounds.map((number, index) => [
          nameOf(number),
          ...holders.map(({ counts }) => figure(counts[index] ?? 0)),
        ]),
      }}
    >
      {({ x, y }) => {
        const every = Math.ceil(EMBLEM_GAP / (x(1) - x(0)));
        const xOf = (index: number): number => x(rounds[index] ?? last);
        const pathOf = line<number>((_, index) => xOf(index), y);
        return (
          <>
            {round !== undefined && (
              <path
                className="cursor"
                d={`M${x(Math.max(start, Math.min(round, last)))} ${y(0)}V${y(most)}`}
              />
            )}
            {lines.toReversed().map(({ id, counts, arms }) => (
              <g key={id} className="territory">
                <path d={pathOf(counts) ?? ''} />
                <path d={pathOf(counts) ?? ''} stroke={arms.colour} />
              </g>
            ))}
            {lines.toReversed().map(({ id, counts, held, rank, place, arms }) => (
              <g key={id}>
                {counts.slice(0, -1).map(
                  (count, index) =>
                    (index + rank) % every === 0 && (
                      <g key={index} transform={`${moveTo({ x: xOf(index), y: y(count) })} scale(0.55)`}>
                        <circle r={12} fill={arms.colour} className="emblem" />
                        <path d={arms.emblem} fill={arms.ink} fillRule="evenodd" />
                      </g>
                    ),
                )}
                <g transform={`${moveTo({ x: x(last) + (place + 0.5) * BANNER, y: y(held) })} scale(0.75)`}>
                  <Banner arms={arms} />
                </g>
              </g>
            ))}
          </>
        );
      }}
    </Chart>
  );
}
