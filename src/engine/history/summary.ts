import { present } from '../lists.ts';
import { pastOf } from '../past-results.ts';
import { honoursOf, type Holder, type Honour } from './honours.ts';
import type { Timeline } from './timeline.ts';

/** A campaign so far, in figures. It holds no secret. */
export interface Summary extends Pick<Timeline['now'], 'dice' | 'verdict'> {
  /** What the holders' counts are of: "tile". */
  readonly unit: string;
  /** The round that each of a holder's counts closes. The first stands for the start. */
  readonly rounds: readonly number[];
  /** In order of standing: any winners, then by what they hold, then by battles won. */
  readonly holders: readonly Holder[];
  readonly battles: number;
  readonly began: string | null;
  /** The time of the last moment. */
  readonly changed: string | null;
  /** The moment before the last, against which the latest changes show. */
  readonly previous: number | null;
  readonly honours: readonly Honour[];
}

export function summaryOf({ now, moments }: Timeline): Summary {
  const { campaign, censuses, dice, verdict } = now;
  const { rules, state } = campaign;
  const { unit, holders: holding } = present(censuses.at(-1), 'a census').territory;
  const fought = [
    ...pastOf(state).map(({ between, credited }) => ({
      players: between,
      winners: credited === null ? [] : [credited],
    })),
    ...state.battles.closed
      .map((battle) => rules.fixture(state, battle))
      .flatMap(({ players, result }) => (result ? [{ players, winners: result.winners }] : [])),
  ];
  const won = ({ id }: Holder): number => Number(state.winners.includes(id));
  const held = ({ counts }: Holder): number => counts.at(-1) ?? 0;
  const holders = holding
    .map(({ id, name }) => ({
      id,
      name,
      counts: censuses.map(({ territory }) => territory.holders.find((one) => one.id === id)?.count ?? 0),
      wins: fought.filter(({ winners }) => winners.includes(id)).length,
    }))
    .sort((a, b) => won(b) - won(a) || held(b) - held(a) || b.wins - a.wins);
  return {
    unit,
    rounds: censuses.map(({ round }) => round),
    holders,
    battles: fought.length,
    dice,
    began: moments[0]?.at ?? null,
    changed: moments.at(-1)?.at ?? null,
    previous: moments.at(-2)?.number ?? null,
    verdict,
    honours: honoursOf(state, holders, fought, unit),
  };
}
