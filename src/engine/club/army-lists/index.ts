import { z } from 'zod';
import { battleFields } from '../../fields.ts';
import { namedBattle } from '../../ledger.ts';
import { changed } from '../../lists.ts';
import { nameOf } from '../../players.ts';
import { isRefusal, refuse } from '../../refusal.ts';
import { countOf } from '../../words.ts';
import { affairCommands, type Affair } from '../affair.ts';
import { withoutVoided } from '../battle-papers.ts';
import { battleChecks, fleetCheck, type ListCheck, type Verdict } from './checks.ts';
import { keptListField, pointsIn, type ArmyLists, type ListAttached } from './kept.ts';

/** By player. */
export type Verdicts = Readonly<Record<string, Verdict>>;

/** Totals only. The entries are fetched when they are wanted, so that a view stays small. */
export interface ArmyListsView {
  /** By the ids of the open battles that have a list. */
  readonly battles: Readonly<Record<string, Verdicts>>;
  readonly fleets: Verdicts;
}

const command = affairCommands<ArmyLists, ListAttached>();
const listFields = { list: keptListField.nullable().describe('Null takes your list off.') };
const NO_LIST = refuse('no-list', 'You have attached no list to take off.');

const attachList = command({
  summary:
    'Attach your list to a battle, in place of any earlier one. A list that is over is marked, not refused.',
  givenBy: ['player'],
  fields: battleFields.extend(listFields),
  decide(data, { battle: id, list }, occasion) {
    const { rules, state, actor: player } = occasion;
    if (!rules.lists.allowances)
      return refuse('no-sheet', `In ${rules.name} a list is registered, not attached to a battle.`);
    const battle = namedBattle(state.battles, id);
    if (isRefusal(battle)) return battle;
    if (!rules.fixture(state, battle).players.includes(player))
      return refuse('not-your-battle', 'Only the players of a battle attach lists to it.');
    const own = battleChecks(data, occasion, battle).find((check) => check.player === player);
    if (!own) return refuse('no-sheet', 'This battle has no sheet yet to check a list against.');
    return list || (own.list && !own.borrowed)
      ? { type: 'list-attached', player, battle: id, list }
      : NO_LIST;
  },
});

const attachFleetList = command({
  summary: 'Attach a list to your fleet. It serves in each fleet battle to which you attach no other.',
  givenBy: ['player'],
  fields: z.strictObject(listFields),
  decide(data, { list }, occasion) {
    const own = fleetCheck(data, occasion, occasion.actor);
    if (!own) return refuse('no-fleet', 'You have no fleet.');
    return (list ?? own.list) ? { type: 'list-attached', player: own.player, battle: null, list } : NO_LIST;
  },
});

function verdictsOf(checks: readonly ListCheck[]): Verdicts {
  return Object.fromEntries(
    checks.flatMap(({ player, list }) => (list ? [[player, { points: list.points, over: list.over }]] : [])),
  );
}

export const armyLists: Affair<ArmyLists, ListAttached, ArmyListsView> = {
  initial: { forBattles: { papers: [], battles: 0 }, forFleets: [] },
  commands: { 'attach-list': attachList, 'attach-fleet-list': attachFleetList },
  apply({ forBattles, forFleets }, { player, battle, list }) {
    if (battle === null) {
      const others = forFleets.filter((kept) => kept.player !== player);
      return { forBattles, forFleets: list ? [...others, { player, list }] : others };
    }
    const others = forBattles.papers.filter((kept) => kept.battle !== battle || kept.player !== player);
    const papers = list ? [...others, { battle, player, list }] : others;
    return { forBattles: { ...forBattles, papers }, forFleets };
  },
  notice: (data, situation) => changed(data, { forBattles: withoutVoided(data.forBattles, situation) }),
  describe({ player, battle, list }, state) {
    const place = battle === null ? 'their fleet' : 'a battle';
    const deed = list ? `attaches a list of ${countOf(pointsIn(list), 'point')} to` : 'takes the list off';
    return [{ text: `${nameOf(state, player)} ${deed} ${place}.`, clause: null }];
  },
  view: (data, situation) => ({
    battles: Object.fromEntries(
      situation.state.battles.open.flatMap((battle) => {
        const checks = battleChecks(data, situation, battle);
        return checks.some(({ list }) => list) ? [[battle.id, verdictsOf(checks)]] : [];
      }),
    ),
    fleets: verdictsOf(data.forFleets.flatMap(({ player }) => fleetCheck(data, situation, player) ?? [])),
  }),
};
