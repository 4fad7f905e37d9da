import { pairOf, type Pair } from '../../../../engine/battles/battle.ts';
import { shownBattles, type BattleFilter } from '../../../../engine/battles/ledger.ts';
import { proposalOn } from '../../../../engine/battles/proposals.ts';
import type { Player, Proposal } from '../../../../engine/log/state.ts';
import { recordOf, type Tally } from '../../../../engine/records/records.ts';
import type { Board } from '../../../../engine/views/board.ts';
import type { Seat } from '../../../../engine/vocabulary/seat.ts';
import { memoize, memoizeBy } from '../../../../util/memoize.ts';
import { armyName, rowFor } from '../../../shared/rules/army-chart.ts';
import type { Attempt } from '../../../shared/rules/attempts.ts';
import { byPiece, piecesOn, tilesOf } from '../../../shared/rules/tiles.ts';
import type { Piece } from '../../../shared/vocabulary/tiles.ts';
import { pairsMet, stillToFight } from '../battles/meetings.ts';
import type { BattleTerms, Half, PlanetaryPosition, Spent } from '../events.ts';
import { supplyOf } from '../map/supply.ts';
import type { Battle, Commander, Phase, State } from '../state.ts';
import { ranksOf, type Rank } from '../winning/ranking.ts';
import { awaited } from './awaited.ts';

export interface Standing extends Player, Pick<Commander, 'newcomer'>, Rank, Tally {
  readonly armyName: string;
  /** The name of the row of the army chart that the army uses (P16). */
  readonly chartRow: string;
  readonly tiles: number;
  readonly pieces: Readonly<Record<Piece, number>>;

  /** How many rivals the player has still to fight (P23). `position.fought` says whom. */
  readonly toFight: number;
}

export interface BattleView extends Omit<Battle, 'size' | 'sides' | 'sheet' | 'spent'> {
  readonly players: Pair;
  readonly points: number;
  /** By player. Null until both have agreed to the battle. */
  readonly sheet: Readonly<Record<string, Half & { readonly spent: Spent | null }>> | null;
  readonly proposal: Proposal<BattleTerms> | null;
}

export interface PlanetaryBoard extends Board {
  readonly phase: Phase['name'];
  readonly players: readonly Standing[];
  readonly position: PlanetaryPosition;
  readonly battles: readonly BattleView[];
  /** The attempts earned in this round and not yet used. */
  readonly attempts: readonly Attempt[];
  /** The order in which they are being made (P18). */
  readonly order: readonly string[];
  readonly supply: Readonly<Record<Piece, number>>;
  readonly tilesToWin: number | null;
  readonly mustFightEveryone: boolean;
  readonly teams: readonly (readonly string[])[];
}

export function position(state: State): PlanetaryPosition {
  return { round: state.round, tiles: state.tiles, fought: pairsMet(state) };
}

/** Planetary Empires has no secrets: viewers differ only in what they are told is awaited. */
export function view(state: State, viewer: Seat, showBattle: BattleFilter): PlanetaryBoard {
  const { phase, options } = state;
  return {
    awaited: awaited(state, viewer),
    phase: phase.name,
    players: playerViews(state),
    position: position(state),
    battles: shownBattles(state.battles, showBattle).map((battle) => battleView(state, battle)),
    attempts: state.attempts,
    order: phase.name === 'attempts' ? (phase.order ?? []) : [],
    supply: supply(state),
    tilesToWin: options.tilesToWin,
    mustFightEveryone: options.mustFightEveryone,
    teams: options.teams,
  };
}

type Holdings = Pick<State, 'players' | 'tiles' | 'options' | 'records' | 'metBefore'>;

const playerViews = memoizeBy(['tiles', 'players', 'options', 'records', 'metBefore'], (state: Holdings) => {
  const rankOf = ranksOf(state);
  return state.players.map((player) => standingOf(state, player, rankOf(player)));
});

const supply = memoizeBy(['tiles', 'options'], ({ tiles, options }: Pick<State, 'tiles' | 'options'>) =>
  byPiece((piece) => Math.max(0, supplyOf(piece, tiles, options))),
);

function standingOf(state: Holdings, player: Commander, { teamTiles, tieBreakWins }: Rank): Standing {
  const { id, name, army, status, side, newcomer } = player;
  const own = tilesOf(state.tiles, id);
  const { won, drawn, lost } = recordOf(state, id);
  return {
    id,
    name,
    army,
    armyName: armyName(state.options.armyChart, army),
    chartRow: rowFor(state.options.armyChart, player).name,
    status,
    side,
    newcomer,
    tiles: own.length,
    teamTiles,
    tieBreakWins,
    pieces: piecesOn(own),
    won,
    drawn,
    lost,
    toFight: stillToFight(state, player).length,
  };
}

function battleView(state: State, battle: Battle): BattleView {
  const proposal = proposalOn(state, battle.id);
  return proposal ? { ...settledView(battle), proposal } : settledView(battle);
}

const settledView = memoize((battle: Battle): BattleView => {
  const { id, size: points, round, status, spent, result, settled } = battle;
  const halves = battle.sheet.map((side) => {
    const half = { spent: spent.find(({ player }) => player === side.player) ?? null, ...side };
    return [side.player, half] as const;
  });
  const sheet = halves.length > 0 ? Object.fromEntries(halves) : null;
  return { id, players: pairOf(battle), points, round, status, sheet, result, settled, proposal: null };
});
