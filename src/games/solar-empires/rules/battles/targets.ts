import { contendersIn } from '../../../../engine/battles/battle.ts';
import { nameOf } from '../../../../engine/players/players.ts';
import { isRefusal, refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { kingsMoves } from '../../../../geometry/square.ts';
import { countOf } from '../../../../util/text.ts';
import { FROM_FLEET } from '../../vocabulary/terms.ts';
import { beside, defenderOf, fleetAt, fleetBattleOf, isHostile } from '../fleets/fleets.ts';
import type { Planet, State } from '../state.ts';
import { namedPlanet, occupies, sectorOf } from '../system/planets.ts';

/** The fleet, a planet's id, or null for a player with nothing (S17). */
export type Source = string | null;

/** S13. */
function cannotPassDefence(state: State, player: string, target: Planet): Refusal | undefined {
  const defender = defenderOf(state, target);
  if (defender === undefined) return undefined;
  if (!beside(fleetAt(state, player), target)) {
    return refuse(
      'defended',
      `${nameOf(state, defender)}’s fleet defends ${target.name}. Only a fleet beside the planet can force a way in.`,
      'S13',
    );
  }
  return fleetBattleOf(state, player) === fleetBattleOf(state, defender)
    ? undefined
    : refuse(
        'defended',
        `${target.name} is defended, and one of the two fleets awaits a battle with a third.`,
        'S13',
      );
}

/** Why the player cannot assault this planet, from anywhere. */
export function cannotTarget(state: State, player: string, target: Planet): Refusal | undefined {
  if (occupies(target, player))
    return refuse('own-troops', `You have troops on ${target.name} already.`, 'S17');
  if (target.assaulted)
    return refuse('one-landing', `${target.name} has taken its one landing of this turn.`, 'S17');
  return cannotPassDefence(state, player, target);
}

function cannotDrop(state: State, player: string, target: Planet): Refusal | undefined {
  if (!beside(fleetAt(state, player), target))
    return refuse('out-of-range', `You have no fleet beside ${target.name}.`, 'S17');
  const battle = fleetBattleOf(state, player);
  return !battle || contendersIn(battle).some((id) => id === defenderOf(state, target))
    ? undefined
    : refuse(
        'awaits-battle',
        'A fleet that awaits a battle assaults only a planet that its opponent defends.',
        'S17',
      );
}

function hasNothing(state: State, player: string): boolean {
  return fleetAt(state, player) === undefined && !state.planets.some((planet) => occupies(planet, player));
}

export function inRange({ options }: State, base: Planet, target: Planet): boolean {
  return kingsMoves(sectorOf(base), sectorOf(target)) <= options.assaultRange;
}

/** Why an assault on this planet cannot come from there. */
export function cannotLaunch(
  state: State,
  player: string,
  target: Planet,
  from: Source,
): Refusal | undefined {
  if (from === FROM_FLEET) return cannotDrop(state, player, target);
  if (from === null) {
    return hasNothing(state, player)
      ? undefined
      : refuse('no-source', 'Say where the assault comes from: your fleet, or a planet.', 'S17');
  }
  const base = namedPlanet(state, from);
  if (isRefusal(base)) return base;
  if (!occupies(base, player)) return refuse('no-troops', `You have no troops on ${base.name}.`, 'S17');
  return inRange(state, base, target)
    ? undefined
    : refuse(
        'out-of-range',
        `${target.name} is more than ${countOf(state.options.assaultRange, 'sector')} from ${base.name}.`,
        'S17',
      );
}

/** What is out of range is sifted out first, which spares the wording of a refusal for each. */
export function sourcesFor(state: State, player: string, target: Planet): Source[] {
  if (occupies(target, player)) return [];
  const near: Source[] = beside(fleetAt(state, player), target) ? [FROM_FLEET] : [];
  for (const base of state.planets)
    if (inRange(state, base, target) && occupies(base, player)) near.push(base.id);
  if (hasNothing(state, player)) near.push(null);
  if (near.length === 0 || cannotTarget(state, player, target)) return [];
  return near.filter((from) => !cannotLaunch(state, player, target, from));
}

/** S14: the planets, one of which the player whose go it is must assault. */
export function dutiesOf(state: State, player: string): Planet[] {
  const { step, origin, jump } = state.go;
  if (step !== 'attack' || origin === null || jump !== null) return [];
  const at = fleetAt(state, player);
  return state.planets.filter(
    (planet) =>
      beside(at, planet) &&
      isHostile(planet, player) &&
      !cannotTarget(state, player, planet) &&
      !cannotDrop(state, player, planet),
  );
}
