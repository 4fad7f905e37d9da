import { rollD6s, type Dice } from '../../engine/dice.ts';
import { roleOfSide } from './battle.ts';
import type { Event } from './events.ts';
import type { Aftermath, Battle, Force, Losses, Result } from './state.ts';
import { otherRole, type Role } from './words.ts';

/** G35, G37: a win in this many turns or fewer is a rout. */
export const ROUT_TURNS = 3;

/** G33: the highest face that costs a point. */
export const LOST_ON = { winner: 1, loser: 3 };

function rollLosses({ side, counters }: Force, beaten: boolean, stranded: number, dice: Dice): Losses {
  const faces = rollD6s(counters, dice, { what: 'the losses', whose: [side] });
  const lostOn = beaten ? LOST_ON.loser : LOST_ON.winner;
  return {
    faces,
    lostOn,
    stranded,
    lost: Math.min(counters, faces.filter((face) => face <= lostOn).length + stranded),
  };
}

function winnerOf(battle: Battle, { winner }: Result): Role | undefined {
  return winner === null ? undefined : roleOfSide(battle, winner);
}

function isTrueRetreat({ defender }: Battle): boolean {
  return defender.sealed?.plan === 'retreat';
}

/** The ground that a result gives (G34 to G37). None, after a draw. */
export function aftermathOf(
  battle: Battle,
  result: Result,
  trueRetreat = isTrueRetreat(battle),
): Aftermath | null {
  const victor = trueRetreat ? 'attacker' : winnerOf(battle, result);
  if (!victor) return null;
  const rout = !trueRetreat && result.turns <= ROUT_TURNS;
  const force = (role: Role): Force => {
    const { side, square, counters, points, outOfSupply } = battle[role];
    return { side, square, counters, points, outOfSupply };
  };
  return { victor: force(victor), yielder: force(otherRole(victor)), distance: rout ? 2 : 1, wide: rout };
}

/** What a result comes to on the map: the losses (G33), the ground to be given (G34 to G36), and a failed breakout (G18). */
export function outcomeOf(battle: Battle, result: Result, conceded: boolean, dice: Dice): Event[] {
  const { attacker, defender } = battle;
  const winner = winnerOf(battle, result);
  const trueRetreat = !conceded && isTrueRetreat(battle);
  const losses = {
    attacker: rollLosses(attacker, winner === 'defender', 0, dice),
    defender: rollLosses(
      defender,
      winner === 'attacker' && !trueRetreat,
      trueRetreat ? result.stranded : 0,
      dice,
    ),
  };
  const aftermath = aftermathOf(battle, result, trueRetreat);
  const sides = { attacker: attacker.side, defender: defender.side };
  const decided: Event = {
    type: 'battle-decided',
    battle: battle.id,
    sides,
    result,
    conceded,
    losses,
    aftermath,
  };

  const survivors = attacker.counters - losses.attacker.lost;
  const failed =
    battle.breakout && aftermath?.victor.side !== attacker.side && losses.defender.lost < defender.counters;
  if (!failed || survivors === 0) return [decided];
  return [
    decided,
    {
      type: 'force-destroyed',
      side: attacker.side,
      square: attacker.square,
      counters: survivors,
      why: 'breakout',
    },
  ];
}
