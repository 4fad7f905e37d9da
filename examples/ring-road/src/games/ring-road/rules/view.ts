import { pairOf, type Pair } from '../../../engine/battles/battle.ts';
import { shownBattles, type BattleFilter } from '../../../engine/battles/ledger.ts';
import { proposalOn } from '../../../engine/battles/proposals.ts';
import type { BattleSummary } from '../../../engine/contract/rule-set.ts';
import type { Standings } from '../../../engine/contract/standings.ts';
import type { Player, Proposal } from '../../../engine/log/state.ts';
import { namesOf } from '../../../engine/players/players.ts';
import type { Awaited, Board } from '../../../engine/views/board.ts';
import { ORGANISER, type Seat } from '../../../engine/vocabulary/seat.ts';
import { resultInWords } from './chronicle.ts';
import { heldBy, inMuster, type Battle, type Options, type Result, type State } from './state.ts';

export interface BattleView extends Battle {
  readonly players: Pair;
  readonly proposal: Proposal<Result> | null;
}

export interface RingBoard extends Board, Options {
  readonly players: readonly (Player & { readonly held: number })[];
  readonly position: Pick<State, 'round' | 'holders'>;
  readonly battles: readonly BattleView[];
}

export function position({ round, holders }: State): RingBoard['position'] {
  return { round, holders };
}

/** Nothing here is secret, so every seat gets the same. */
export function view(state: State, _viewer: Seat, show: BattleFilter): RingBoard {
  return {
    ...state.options,
    awaited: awaited(state),
    players: state.players.map((player) => ({ ...player, held: heldBy(state, player.id) })),
    position: position(state),
    battles: shownBattles(state.battles, show).map((battle) => ({
      ...battle,
      players: pairOf(battle),
      proposal: proposalOn(state, battle.id) ?? null,
    })),
  };
}

function awaited(state: State): Awaited {
  const { winners, proposals, battles, players, challengers } = state;
  const waitFor = (from: readonly string[], deed: string): Awaited => ({
    sentence: `Waiting for ${from.includes(ORGANISER) ? 'the organiser' : namesOf(state, from)} to ${deed}.`,
    from,
  });
  const [[proposal], [battle]] = [proposals, battles.open];
  const idle = players.map(({ id }) => id).filter((id) => !challengers.includes(id));
  if (winners.length > 0) return { sentence: `The road belongs to ${namesOf(state, winners)}.`, from: [] };
  if (inMuster(state)) return waitFor([ORGANISER], 'deal the strongholds, once everybody has joined');
  if (proposal?.dispute) return waitFor([ORGANISER], 'settle a dispute');
  if (proposal) return waitFor([proposal.awaiting], 'confirm a result');
  if (battle) return waitFor(pairOf(battle), `fight for ${battle.stronghold}`);
  return idle.length > 0 ? waitFor(idle, 'make a challenge') : waitFor([ORGANISER], 'end the round');
}

/** Bulletins, calendars, history, spreadsheets and forecasts know the campaign by these two. */
export function battleSummary(state: State, battle: Battle): BattleSummary {
  const { stronghold, result } = battle;
  return {
    title: `${namesOf(state, pairOf(battle), 'against')} at ${stronghold}`,
    result: result && resultInWords(state, result.winner),
  };
}

export function standings(state: State): Standings {
  return { unit: 'stronghold', holders: state.players.map(({ id }) => ({ id, count: heldBy(state, id) })) };
}
