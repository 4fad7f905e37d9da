import { pick, type Dice } from '../../../engine/dice.ts';
import { bestBy } from '../../../engine/lists.ts';
import type { Square } from '../../../geometry/square.ts';
import { countAt, withMoved, type Counters } from '../field.ts';
import { depotOf, distanceBetween, distanceHome } from '../land.ts';
import type { Reach } from '../reach.ts';
import { isPass } from './passes.ts';
import {
  countersCutOff,
  dangerAt,
  enemiesOf,
  fromGoal,
  mainForce,
  sideAt,
  strengthAt,
  threatTo,
  type Situation,
} from './situation.ts';

export interface March {
  readonly from: Square;
  readonly to: Counters;
}

/** How much a force would rather be elsewhere: the lower, the better the square. */
type Unease = (square: Square) => number;

/** With this many counters to each of the enemy's, a force does not wait for more. */
const AMPLE_ODDS = 1.5;
/** A reserve is worth fetching from this many squares away for each of its counters. */
const SQUARES_PER_COUNTER = 2;
/** An enemy this near is a move or two away. */
const CLOSE = 4;

/** G39: the Imperial depot is never left empty with an enemy close to it. */
function freeToLeave(situation: Situation, from: Square): number {
  const { field, side } = situation;
  const garrisoned =
    side === 'imperium' &&
    fromGoal(field, from) === 0 &&
    enemiesOf(situation).some((enemy) => fromGoal(field, enemy) <= CLOSE);
  return countAt(field, side, from) - (garrisoned ? 1 : 0);
}

/** The best of the squares that are better than staying, and that leave no more counters cut off (G16). */
export function towards(
  situation: Situation,
  { from, to }: Reach,
  unease: Unease,
  dice: Dice,
): March | undefined {
  const { field, side } = situation;
  const [counters, staying] = [freeToLeave(situation, from), unease(from)];
  let left = counters > 0 ? to.filter((square) => unease(square) < staying) : [];
  while (left.length > 0) {
    const best = pick(
      bestBy(left, (square) => -unease(square)),
      dice,
    );
    const march = { from, to: { [best]: counters } };
    const cutOff = countersCutOff({ side, field: withMoved(field, side, from, march.to) });
    if (cutOff === 0 || cutOff < countersCutOff(situation)) return march;
    left = left.filter((square) => square !== best);
  }
  return undefined;
}

/** Close to the threat, and above all not beyond it. Outside a pass it takes a square's start to stay in its way. */
function barring({ field, side }: Situation, threat: Square): Unease {
  const { land } = field;
  const [enemy, line] = [sideAt(field, threat), distanceHome(land, side, threat)];
  return (square) => {
    const open = isPass(land, side, enemy, square) ? 0 : 1;
    const beyond = Math.max(0, distanceHome(land, side, square) + open - line);
    return distanceBetween(land, threat, square) + open / 2 + CLOSE * beyond;
  };
}

/** G39: invaders make for the Imperial depot. The Imperium makes for theirs, to stop their reinforcements (G38), then hunts. */
export function pressing(situation: Situation): Unease {
  const { field, side } = situation;
  if (side !== 'imperium') return (square) => fromGoal(field, square);
  const threat = threatTo(situation);
  const source = depotOf(field.land, threat === undefined ? 'chaos' : sideAt(field, threat));
  const goal = countAt(field, side, source) > 0 ? (threat ?? source) : source;
  return (square) => distanceBetween(field.land, goal, square);
}

/** Brings a reserve up to the main force, by a way that no larger enemy stands beside. */
function mass(situation: Situation, main: Square, choices: readonly Reach[], dice: Dice): March | undefined {
  const { field } = situation;
  const away = (square: Square): number => distanceBetween(field.land, main, square);
  const worth = ({ from }: Reach): number =>
    (SQUARES_PER_COUNTER * freeToLeave(situation, from)) / away(from);
  const [reserve] = bestBy(
    choices.filter((choice) => choice.from !== main && worth(choice) >= 1),
    worth,
  );
  if (!reserve) return undefined;
  const isSafe = (square: Square): boolean =>
    square === main ||
    dangerAt(situation, square) <= strengthAt(field, square) + strengthAt(field, reserve.from);
  return towards(situation, { ...reserve, to: reserve.to.filter(isSafe) }, away, dice);
}

/** A move that is free (G13). Undefined to pass. */
export function chooseMarch(situation: Situation, choices: readonly Reach[], dice: Dice): March | undefined {
  const { field, side } = situation;
  const goal = depotOf(field.land, 'imperium');
  const winning = side !== 'imperium' && choices.find(({ to }) => to.includes(goal));
  if (winning) return { from: winning.from, to: { [goal]: strengthAt(field, winning.from) } };

  const [main, threat] = [mainForce(situation), threatTo(situation)];
  if (main === undefined) return undefined;
  const reach = choices.find(({ from }) => from === main) ?? { from: main, to: [] };
  const lead = (unease: Unease): March | undefined => towards(situation, reach, unease, dice);
  const onward = (): March | undefined => lead(pressing(situation));
  const gather = (): March | undefined => mass(situation, main, choices, dice);
  if (threat === undefined) return onward();

  const strongest = Math.max(...enemiesOf(situation).map((enemy) => strengthAt(field, enemy)));
  const odds = strengthAt(field, main) / strongest;
  const bar = (): March | undefined => lead(barring(situation, threat));
  const inPass = isPass(field.land, side, sideAt(field, threat), main);
  const margin = distanceHome(field.land, side, threat) - distanceHome(field.land, side, main);
  const outflanked = margin < (inPass ? 0 : 1);
  const close = distanceBetween(field.land, main, threat) < CLOSE;
  if (side === 'imperium') {
    if (outflanked) return bar() ?? gather();
    if (odds >= AMPLE_ODDS) return onward() ?? bar() ?? gather();
    return gather() ?? (odds > 1 ? (onward() ?? bar()) : close && !inPass ? bar() : undefined);
  }

  // G12: a turn ends only with a battle, so an invader that can get no further goes looking for one.
  const engage = (): March | undefined => {
    if (dangerAt(situation, main) > 0) return undefined;
    const [step] = bestBy(reach.to, (square) => -distanceBetween(field.land, threat, square));
    return step === undefined ? undefined : { from: main, to: { [step]: strengthAt(field, main) } };
  };
  return (odds >= AMPLE_ODDS ? (onward() ?? gather()) : (gather() ?? onward())) ?? engage();
}
