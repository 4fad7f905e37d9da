import { awardCommand } from '../../../../engine/battles/awarding.ts';
import { pairOf } from '../../../../engine/battles/battle.ts';
import { correctionFields, correctResultCommand } from '../../../../engine/battles/correcting.ts';
import { findPlayer } from '../../../../engine/players/players.ts';
import { countWhere } from '../../../../util/arrays.ts';
import { MORAL_WINS, moralFields, type MoralCorrection } from '../../../shared/rules/result.ts';
import { whyKept, wronglyWon } from '../../../shared/rules/spoils.ts';
import { tileName } from '../../../shared/rules/tiles.ts';
import type { OwnEvent } from '../events.ts';
import type { Battle, State } from '../state.ts';
import { outside } from '../turns.ts';
import { battleRules, fought } from './battles.ts';

export const award = awardCommand<State, OwnEvent>({
  clause: 'P15',
  barred: outside('battles'),
  objection: (battle) => battleRules.unready?.(battle),
  awarded: (state, battle, winner) => [fought(state, battle, { winner, moral: false, awarded: true })],
});

/** P17: the attempts that a corrected battle gives from now on. */
function attemptsOwed(
  state: State,
  { id, round }: Battle,
  { was, now }: MoralCorrection,
  keepMap: boolean,
): number {
  if (now.winner === null || findPlayer(state, now.winner)?.status === 'left') return 0;
  if (now.winner === was.winner) return countWhere(state.attempts, ({ battle }) => battle === id);
  if (keepMap && round !== state.round) return 0;
  // A result that is corrected back pays nothing twice.
  const paid = countWhere(state.spoils, ({ battle, player }) => battle === id && player === now.winner);
  return Math.max(0, state.options.attemptsPerWin - paid);
}

const fields = correctionFields.extend(moralFields.shape);

export const correctResult = correctResultCommand<State, OwnEvent, typeof fields, typeof moralFields.shape>({
  fields,
  margin: MORAL_WINS,
  examples: (plain) => [plain],

  corrected(state, battle, correction, keepMap) {
    const { tiles, removedTiles } = state;
    const attempts = attemptsOwed(state, battle, correction, keepMap);
    const { returned, kept } = wronglyWon(keepMap ? [] : state.spoils, correction, ({ tile }) =>
      tiles.find(({ id }) => id === tile),
    );
    return {
      events: [
        { type: 'result-corrected', ...correction, between: pairOf(battle), attempts },
        ...(returned.length > 0 ? [{ type: 'spoils-returned', spoils: returned } as const] : []),
      ],
      remarks: kept.map((spoil) => whyKept(state, spoil, tileName([...tiles, ...removedTiles], spoil.tile))),
    };
  },
});
