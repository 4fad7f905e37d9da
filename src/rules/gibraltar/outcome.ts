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

function aftermathOf(battle: Battle, victor: Role, rout: boolean): Aftermath {
  const force = (role: Role): Force => {
    const { side, square, counters, points, outOfSupply } = battle[role];
    return { side, square, counters, points, outOfSupply };
  };
  return { victor: force(victor), yielder: force(otherRole(victor)), distance: rout ? 2 : 1, wide: rout };
}

/** What a result comes to on the map: the losses (G33), the ground to be given (G34 to G36), and a failed breakout (G18). */
export function outcomeOf(battle: Battle, result: Result, conceded: boolean, dice: Dice): Event[] {
  const { attacker, defender } = battle;
  const winner = result.winner === null ? undefined : roleOfSide(battle, result.winner);
  const trueRetreat = !conceded && defender.sealed?.plan === 'retreat';
  const losses = {
    attacker: rollLosses(attacker, winner === 'defender', 0, dice),
    defender: rollLosses(
      defender,
      winner === 'attacker' && !trueRetreat,
      trueRetreat ? result.stranded : 0,
      dice,
    ),
  };
  const victor = trueRetreat ? 'attacker' : winner;
  const aftermath = victor ? aftermathOf(battle, victor, !trueRetreat && result.turns <= ROUT_TURNS) : null;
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
  const failed = battle.breakout && victor !== 'attacker' && losses.defender.lost < defender.counters;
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
