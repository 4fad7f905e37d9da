import { proposalOn } from '../../engine/agreement.ts';
import { mayKnow } from '../../engine/events.ts';
import { shownBattles, type BattleFilter } from '../../engine/ledger.ts';
import { pastOf } from '../../engine/past-results.ts';
import { findPlayer } from '../../engine/players.ts';
import type { Board } from '../../engine/rule-set.ts';
import type { Seat } from '../../engine/seat.ts';
import type { Proposal } from '../../engine/state.ts';
import { byName, type Square } from '../../geometry/square.ts';
import { sidesIn } from './armies.ts';
import { awaited } from './awaited.ts';
import { bothSealed, fielded, objectivesOf, retreatDeclared, roleOfSide, shareOf } from './battle.ts';
import { briefingFor, type Briefing, type Knowledge } from './briefing.ts';
import { forcesOf, perSide, totalOf } from './field.ts';
import { distanceHome } from './land.ts';
import { startingLand } from './muster.ts';
import { reachOf, trappedForces } from './reach.ts';
import type { Battle, BattleTerms, Combatant, Commander, GibraltarPosition, State, Step } from './state.ts';
import { cutOffForces, supplyLine } from './supply.ts';
import { ROLES, type Role, type Side } from './words.ts';

export interface CombatantView extends Omit<Combatant, 'sealed'>, Knowledge {
  readonly sealed: boolean;
  readonly fielded: number;
  /** What each of the side's players may field (G23). */
  readonly share: number;
  readonly objectives: number;
}

export interface BattleView extends Omit<Battle, Role>, Readonly<Record<Role, CombatantView>> {
  readonly retreatDeclared: boolean;
  readonly proposal: Proposal<BattleTerms> | null;
  /** While the battle is open: the viewer's own side's, or both as far as they are public. */
  readonly briefings: Readonly<Partial<Record<Role, Briefing>>>;
}

export interface SideView {
  readonly id: Side;
  readonly counters: number;
  /** The squares that its forces could move to. */
  readonly reach: readonly Square[];
  /** For each force in supply, a chain of squares from it to the depot (G16). */
  readonly supplyLines: readonly (readonly Square[])[];
  /** King's moves from its nearest force to the Imperial depot. Null with no way there. */
  readonly fromGoal: number | null;
  readonly won: number;
}

export interface GibraltarBoard extends Board {
  readonly step: Step;
  readonly toGo: readonly Side[];
  readonly initiative: readonly Side[];
  readonly sides: readonly SideView[];
  readonly players: readonly Commander[];
  readonly position: GibraltarPosition;
  readonly outOfSupply: readonly Square[];
  readonly trapped: readonly Square[];
  readonly battles: readonly BattleView[];
  readonly turnLimit: number | null;
}

export function position(state: State): GibraltarPosition {
  const { round, field, options } = state;
  const forces = Object.fromEntries(sidesIn(options).map((side) => [side, field.forces[side] ?? {}]));
  return { round, ...startingLand(state), forces };
}

export function view(state: State, viewer: Seat, showBattle: BattleFilter): GibraltarBoard {
  const { field, step, toGo, initiative, options } = state;
  const sides = sidesIn(options);
  return {
    awaited: awaited(state, viewer),
    step,
    toGo,
    initiative,
    sides: sides.map((side) => sideView(state, side)),
    players: state.players.map(({ id, name, army, side, status, list }) => ({
      id,
      name,
      army,
      side,
      status,
      list,
    })),
    position: position(state),
    outOfSupply: sides.flatMap((side) => cutOffForces(field, side)).sort(byName),
    trapped: sides.flatMap((side) => trappedForces(field, side)).sort(byName),
    battles: shownBattles(state.battles, showBattle).map((battle) => battleView(state, battle, viewer)),
    turnLimit: options.turnLimit,
  };
}

/** Passes and plans leave the field as it is, so most views find this worked out already. */
const standingOf = perSide((field, id): Omit<SideView, 'won'> => {
  const forces = forcesOf(field, id);
  const fromGoal = Math.min(...forces.map((force) => distanceHome(field.land, 'imperium', force)));
  return {
    id,
    counters: totalOf(field.forces[id] ?? {}),
    reach: reachOf(field, id),
    supplyLines: forces.map((force) => supplyLine(field, id, force) ?? []).filter((line) => line.length > 1),
    fromGoal: fromGoal === Infinity ? null : fromGoal,
  };
});

export function sideView(state: State, id: Side): SideView {
  const { field, battles } = state;
  return {
    ...standingOf(field, id),
    won:
      battles.closed.filter(({ result }) => result?.winner === id).length +
      pastOf(state).filter(({ credited }) => credited === id).length,
  };
}

/** G27: the only place where a sealed plan passes into a view. */
function knowledgeOf(battle: Battle, role: Role, viewer: Seat): Knowledge {
  const { sealed, revealed } = battle[role];
  const known = sealed && (revealed || mayKnow(sealed, viewer)) ? sealed : null;
  const declared = bothSealed(battle) ? sealed?.declared : known?.declared;
  return { declared: declared ?? null, plan: known?.plan ?? null, flank: known?.flank ?? null, revealed };
}

function battleView(state: State, battle: Battle, viewer: Seat): BattleView {
  const { id, round, status, terrain, acrossRiver, breakout, edge, size, result } = battle;
  const known = {
    attacker: knowledgeOf(battle, 'attacker', viewer),
    defender: knowledgeOf(battle, 'defender', viewer),
  };
  const combatantView = (role: Role): CombatantView => {
    const { side, square, counters, points, outOfSupply, contingents, flankers, losses, sealed } =
      battle[role];
    return {
      ...{ side, square, counters, points, outOfSupply, contingents, flankers, losses },
      ...known[role],
      sealed: sealed !== null,
      fielded: fielded(battle[role]),
      share: shareOf(battle[role]),
      objectives: objectivesOf(battle, role),
    };
  };
  const side = findPlayer(state, viewer)?.side;
  const own = side && roleOfSide(battle, side);
  const briefed = status !== 'declared' ? [] : own ? [own] : ROLES;
  return {
    ...{ id, round, status, terrain, acrossRiver, breakout, edge, size, result },
    attacker: combatantView('attacker'),
    defender: combatantView('defender'),
    retreatDeclared: retreatDeclared(battle),
    proposal: proposalOn(state, id) ?? null,
    briefings: Object.fromEntries(briefed.map((role) => [role, briefingFor(battle, role, known)])),
  };
}
