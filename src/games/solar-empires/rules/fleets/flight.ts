import { offering } from '../../../../engine/contract/command.ts';
import { findPlayer } from '../../../../engine/players/players.ts';
import { battleFields } from '../../../../engine/validation/fields.ts';
import { refuse } from '../../../../engine/validation/refusal.ts';
import { KINGS_STEPS, stepFrom } from '../../../../geometry/square.ts';
import { listOf } from '../../../../util/text.ts';
import { SYSTEM } from '../../vocabulary/terms.ts';
import { command, type Event } from '../command.ts';
import type { Flight, State } from '../state.ts';
import { inSun, nearestFree, sectorField, type Sector } from '../system/system.ts';
import { otherFleets, sectorOfFleet } from './fleets.ts';

/** S16: two sectors in a straight line, clear of the sun, the edge and other fleets. By name. */
export function linesOfFlight(state: State, { player }: Flight): Sector[] {
  const from = sectorOfFleet(state, player);
  const fleets = otherFleets(state, player);
  return KINGS_STEPS.flatMap((step) => {
    const onFrom = (sector: Sector | undefined): Sector | undefined => {
      const next = sector && stepFrom(SYSTEM, sector, step);
      return next && !inSun(next) && !fleets.has(next) ? next : undefined;
    };
    return onFrom(onFrom(from)) ?? [];
  });
}

export const driveOff = command({
  summary: 'Pick where the fleet that disengaged from yours goes (S16).',
  givenBy: ['player'],
  fields: battleFields.extend({ to: sectorField }),
  prompt: (state, actor) =>
    offering(
      state.flights
        .filter(({ by }) => by === actor)
        .map((flight) => ({
          battle: flight.battle,
          player: flight.player,
          to: linesOfFlight(state, flight),
        })),
    ),
  decide(state, { battle, to }, actor) {
    const flight = state.flights.find((one) => one.battle === battle && one.by === actor);
    if (!flight) return refuse('no-flight', 'You have no fleet to drive off from that battle.', 'S16');
    const lines = linesOfFlight(state, flight);
    return lines.includes(to)
      ? [{ type: 'fleet-placed', player: flight.player, at: to, how: 'driven-off' }]
      : refuse('bad-flight', `It can be driven to ${listOf(lines, 'or')}.`, 'S16');
  },
  examples: ({ choices }) =>
    choices.flatMap(({ battle, to }) => to.map((sector) => ({ battle, to: sector }))),
});

/** With no line to take, or nobody left to pick one, a fleet goes to the nearest free sector. */
export function forcedFlight(state: State): Event[] | undefined {
  const stuck = state.flights.find(
    (flight) => linesOfFlight(state, flight).length === 0 || findPlayer(state, flight.by)?.status === 'left',
  );
  if (!stuck) return undefined;
  const from = sectorOfFleet(state, stuck.player);
  const at = nearestFree(from, [from, ...otherFleets(state, stuck.player).keys()]);
  return [{ type: 'fleet-placed', player: stuck.player, at, how: 'driven-off' }];
}
