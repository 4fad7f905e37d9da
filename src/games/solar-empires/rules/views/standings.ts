import type { Holding, Standings } from '../../../../engine/contract/standings.ts';
import { countOf, recordInWords } from '../../../../util/text.ts';
import type { State } from '../state.ts';
import { standingOf } from './view.ts';

/** S27: months, then planets, then tiles. */
export function standings(state: State): Standings {
  const holders = state.players.map((player): Holding => {
    const standing = standingOf(state, player);
    const { id, monthsWon, planets, tiles, won, drawn, lost } = standing;
    return {
      id,
      count: tiles,
      scores: [monthsWon, planets, tiles],
      deciders: [
        { unit: 'month', count: monthsWon },
        { unit: 'planet', count: planets },
      ],
      record: [
        ...(monthsWon > 0 ? [countOf(monthsWon, 'month')] : []),
        countOf(planets, 'planet'),
        recordInWords(standing),
      ].join(' · '),
      cells: [player.fleet?.points ?? null, monthsWon, planets, tiles, won, drawn, lost],
    };
  });
  return {
    unit: 'tile',
    holders,
    headings: ['Fleet', 'Months won', 'Planets', 'Tiles', 'Won', 'Drawn', 'Lost'],
  };
}
