import { awardCommand } from '../../engine/awarding.ts';
import type { Dice } from '../../engine/dice.ts';
import { openBattle } from '../../engine/ledger.ts';
import { unique } from '../../engine/lists.ts';
import { refuse, type Refusal } from '../../engine/refusal.ts';
import { dropped, pairOf } from './aftermath.ts';
import { applyAll } from './apply.ts';
import { settle } from './battles.ts';
import type { OwnEvent } from './events.ts';
import { comeDown, FLEETS_FIRST } from './landing.ts';
import { occupiersOf, planetOf } from './planets.ts';
import type { Battle, State } from './state.ts';
import { outside } from './turns.ts';

function cannotAward(battle: Battle): Refusal | undefined {
  if (battle.status === 'proposed') return refuse('not-agreed', 'That is only a challenge so far.', 'S23');
  return battle.kind === 'landing' && battle.after !== null ? FLEETS_FIRST : undefined;
}

/** Until a landing is rolled, anybody on the planet might be its defender. */
function contenders(state: State, battle: Battle): string[] {
  const holders =
    battle.status === 'declared' && battle.kind === 'landing'
      ? occupiersOf(planetOf(state, battle.planet))
      : [];
  return unique([...battle.players, ...holders]);
}

/** A plain win with no game: in space, the loser disengages unharmed. */
function awarded(state: State, battle: Battle, winner: string, dice: Dice): OwnEvent[] {
  if (battle.kind === 'landing' && battle.status === 'declared') {
    if (winner !== battle.players[0]) return [dropped(battle, 'repelled')];
    const landing = comeDown(state, battle, dice);
    const after = applyAll(state, landing);
    return [...landing, ...awarded(after, openBattle(after.battles, battle.id), winner, dice)];
  }
  const left = Object.fromEntries(battle.sides.map(({ player, points }) => [player, points]));
  const scores =
    battle.kind === 'fleet'
      ? { left, disengaged: pairOf(battle).find((player) => player !== winner) ?? null, crippled: [] }
      : { objectives: null, destroyed: null, tabled: null };
  return settle(state, battle, { kind: 'result', result: { winner, moral: false, ...scores } });
}

export const award = awardCommand<State, OwnEvent>({
  clause: 'S7',
  barred: outside('battles'),
  objection: cannotAward,
  contenders,
  awarded,
});
