import { contendersIn } from '../../../../engine/battles/battle.ts';
import { findPlayer } from '../../../../engine/players/players.ts';
import { line, type Line } from '../../../../engine/views/lines.ts';
import type { Seat } from '../../../../engine/vocabulary/seat.ts';
import { cannotTarget, inRange } from '../battles/targets.ts';
import { fleetAt, fleetOf } from '../fleets/fleets.ts';
import type { State } from '../state.ts';
import { controls, occupies, planetOf } from '../system/planets.ts';
import { inMuster, pastStep, phaseOf } from '../turns/turns.ts';

/** S15. */
function aboutDock(state: State, player: string): Line[] {
  const fleet = fleetOf(state, player);
  if (fleet?.at !== null) return [];
  const plight =
    fleet.left < fleet.points ? 'Your fleet is crippled, and off the map.' : 'Your fleet is in dock.';
  const remedy = state.planets.some((planet) => controls(planet, player))
    ? 'Launch it at full strength in your go, from a planet that you have controlled since the turn began.'
    : 'To launch it at full strength, you must first control a planet as a turn begins.';
  return line(`${plight} ${remedy}`, 'S15');
}

/** S5, S17. */
function aboutHome(state: State, player: string): Line[] {
  const { planets, round } = state;
  const home = planets.find((planet) => occupies(planet, player));
  const joined = findPlayer(state, player)?.joinedIn === round;
  if (home) {
    const when = state.toGo.includes(player)
      ? 'You go last in this turn.'
      : 'Your first go is in the next turn.';
    return joined && controls(home, player)
      ? line(`As a newcomer you are given ${home.name}. ${when}`, 'S5')
      : [];
  }
  const plight = joined ? 'No planet was free for you.' : 'You have no troops on any planet.';
  return fleetAt(state, player) === undefined
    ? line(`${plight} In your go you may assault any planet that no fleet defends.`, 'S17')
    : line(`${plight} Bring your fleet beside one to land there.`, 'S17');
}

/** S13: a launch window at a defended planet is no way in. */
function aboutDefences(state: State, player: string): Line[] {
  if (pastStep('attack')(state, player)) return [];
  return state.planets.flatMap((target) => {
    const refusal = cannotTarget(state, player, target);
    const inReach = state.planets.some((base) => occupies(base, player) && inRange(state, base, target));
    return refusal && inReach && !occupies(target, player)
      ? line(
          `You have a launch window at ${target.name}, but cannot use it. ${refusal.message}`,
          refusal.clause,
        )
      : [];
  });
}

/** S7. */
function aboutCarriedOver(state: State, player: string): Line[] {
  if (phaseOf(state) !== 'goes') return [];
  return state.battles.open.flatMap((battle) =>
    battle.kind === 'ground' && contendersIn(battle).includes(player)
      ? line(
          `Your battle on ${planetOf(state, battle.planet).name} has carried over. It can be answered or reported once all have gone.`,
          'S7',
        )
      : [],
  );
}

/** Why a player stands as they do, where that would otherwise be a puzzle. */
export function notesFor(state: State, viewer: Seat): Line[] {
  if (inMuster(state) || !findPlayer(state, viewer)) return [];
  return [aboutHome, aboutDock, aboutDefences, aboutCarriedOver].flatMap((about) => about(state, viewer));
}
