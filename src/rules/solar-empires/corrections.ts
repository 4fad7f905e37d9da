import type { Event } from './events.ts';
import { correctResultCommand, type Correction, type Mending } from '../../engine/correcting.ts';
import { opponentOf } from '../../engine/duels.ts';
import { nextBattleId } from '../../engine/ledger.ts';
import { present } from '../../engine/lists.ts';
import { findPlayer, nameOf } from '../../engine/players.ts';
import { ofSeat } from '../../engine/seat.ts';
import { whyKept, wronglyWon } from '../planetary-empires/spoils.ts';
import type { Tile } from '../planetary-empires/tiles.ts';
import { overtaken, pairOf } from './aftermath.ts';
import { applyAll } from './apply.ts';
import { targetsOf } from './attempts.ts';
import type { OwnEvent } from './events.ts';
import { fleetAt, fleetBattleOf, fleetOf, otherFleets } from './fleets.ts';
import { namesIn } from './names.ts';
import { planetOf } from './planets.ts';
import type { Attempt, Battle, FleetBattle, Landing, State, SurfaceBattle } from './state.ts';
import { nearestFree } from './system.ts';

const NOTHING: Mending<OwnEvent> = { events: [], remarks: [] };

function isPlaying(state: State, player: string | null): player is string {
  return player !== null && findPlayer(state, player)?.status === 'playing';
}

/** S23, S24: the wrong winner's tiles go back, and an attacker who truly won the landing has the foothold. */
function mendGround(state: State, battle: SurfaceBattle, correction: Correction): Mending<OwnEvent> {
  const { id, planet, players } = battle;
  const { winner } = correction.now;
  const place = (tile: string): string => namesIn(state).site(planet, tile);
  const tileIn = (now: State, tile: string): Tile | undefined =>
    planetOf(now, planet).tiles.find((one) => one.id === tile);
  const { returned, kept } = wronglyWon(state.spoils, correction, ({ tile }) => tileIn(state, tile));
  // S5: a leaver's tiles are empty.
  const spoils = returned.map((spoil) => ({
    ...spoil,
    from: isPlaying(state, spoil.from) ? spoil.from : null,
  }));
  const events: OwnEvent[] = spoils.length > 0 ? [{ type: 'spoils-returned', spoils }] : [];
  const remarks = kept.map((spoil) => whyKept(state, spoil, place(spoil.tile)));

  const paid = state.spoils.some((spoil) => spoil.battle === id && spoil.player === winner);
  if (
    battle.kind !== 'landing' ||
    winner !== players[0] ||
    winner === correction.was.winner ||
    paid ||
    !isPlaying(state, winner)
  )
    return { events, remarks };
  const holder = tileIn(applyAll(state, events), battle.tile)?.owner ?? null;
  if (holder !== null && holder !== players[1])
    return {
      events,
      remarks: [
        ...remarks,
        `The foothold at ${place(battle.tile)} was kept from ${nameOf(state, winner)}, but ${nameOf(state, holder)} holds that tile now.`,
      ],
    };
  const foothold = {
    type: 'tiles-gained',
    player: winner,
    planet,
    tiles: [battle.tile],
    how: 'foothold',
    battle: id,
  } as const;
  return { events: [...events, foothold], remarks };
}

/** S23: the attempt that a corrected battle gives, if there is a tile to try for. */
function attemptFrom(state: State, battle: Battle, { was, now }: Correction): Attempt | null {
  const { winner: player, moral } = now;
  if (player === null || battle.kind === 'fleet') return null;
  const spent = player === was.winner && !state.attempts.some((one) => one.battle === battle.id);
  if (spent || (battle.kind === 'landing' && player !== battle.players[0])) return null;
  const loser = opponentOf(pairOf(battle), player);
  const attempt = { battle: battle.id, planet: battle.planet, player, loser, moral };
  return targetsOf(state, attempt).length > 0 ? attempt : null;
}

/** S13: a landing that the wrong result let through is kept out, and one that it kept out goes ahead. */
function mendLanding(state: State, battle: FleetBattle, winner: string | null): Mending<Event> {
  const waited = (one: Battle): one is Landing => one.kind === 'landing' && one.waitedOn === battle.id;
  const open = state.battles.open.find(waited);
  if (open)
    return open.players[0] === winner ? NOTHING : { events: overtaken(state, open, 'repelled'), remarks: [] };
  const landing = state.battles.closed.findLast(waited);
  if (!landing) return NOTHING;
  const {
    players: [player],
    planet,
    tile,
    from,
    points,
    objectives,
    status,
  } = landing;
  const where = `${nameOf(state, player)}’s landing on ${planetOf(state, planet).name}`;
  if (player !== winner)
    return status === 'fought' ? { events: [], remarks: [`${where} has been fought.`] } : NOTHING;
  if (status !== 'repelled') return NOTHING;
  if (battle.round !== state.round || !isPlaying(state, player))
    return { events: [], remarks: [`${where} was kept out, and its turn is over.`] };
  const again = nextBattleId(state.battles);
  return {
    events: [
      {
        type: 'landing-declared',
        battle: again,
        player,
        planet,
        tile,
        from,
        after: battle.id,
        points,
        objectives,
      },
      { type: 'way-cleared', battle: again, planet },
    ],
    remarks: [],
  };
}

/** S15, S16: the true winner's fleet is back where it fought, uncrippled, and drives the other off. */
function mendFleets(state: State, battle: FleetBattle, winner: string | null): Mending<OwnEvent> {
  const pair = pairOf(battle);
  const [fleet, stood] = winner === null ? [] : [fleetOf(state, winner), ofSeat(battle.stood, winner)];
  const engaged = pair.some((player) => fleetBattleOf(state, player));
  if (winner === null || !fleet || !stood || engaged || battle.round !== state.round)
    return { events: [], remarks: ['The fleets keep their damage and their places.'] };

  const loser = opponentOf(pair, winner);
  const others = [...otherFleets(state, winner)].filter(([, player]) => player !== loser).map(([at]) => at);
  const brought = present(
    battle.sides.find(({ player }) => player === winner),
    'a side',
  ).points;
  const left = fleet.at === null ? Math.min(brought, fleet.points) : fleet.left;
  const flees = fleetAt(state, loser) !== undefined && !state.flights.some(({ player }) => player === loser);
  return {
    events: [
      { type: 'fleet-restored', player: winner, at: nearestFree(stood, others), left },
      ...(flees ? [{ type: 'fleet-fled', battle: battle.id, player: loser, by: winner } as const] : []),
    ],
    remarks: [`${nameOf(state, loser)}’s fleet keeps the points that were reported for it.`],
  };
}

export const correctResult = correctResultCommand<State, Event>({
  between: ({ players }) => players,
  hasMoralWins: ({ kind }) => kind !== 'fleet',
  corrected(state, battle, correction, keepMap) {
    const corrected = (attempt: Attempt | null): OwnEvent => ({
      type: 'result-corrected',
      ...correction,
      attempt,
    });
    if (keepMap) {
      const pending = battle.round === state.round || correction.now.winner === correction.was.winner;
      return { events: [corrected(pending ? attemptFrom(state, battle, correction) : null)], remarks: [] };
    }
    if (battle.kind === 'fleet') {
      const { winner } = correction.now;
      const mended: Mending<Event>[] = [
        mendFleets(state, battle, winner),
        mendLanding(state, battle, winner),
      ];
      return {
        events: [corrected(null), ...mended.flatMap(({ events }) => events)],
        remarks: mended.flatMap(({ remarks }) => remarks),
      };
    }
    const { events, remarks } = mendGround(state, battle, correction);
    return {
      events: [corrected(attemptFrom(applyAll(state, events), battle, correction)), ...events],
      remarks,
    };
  },
});
