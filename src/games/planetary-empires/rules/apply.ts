import { alone, opponentOf, withSheet } from '../../../engine/battles/battle.ts';
import { addBattle, amendBattle, closeBattle, openBattle } from '../../../engine/battles/ledger.ts';
import { withCorrection, withResult } from '../../../engine/battles/results.ts';
import { amend, times, withoutFirst } from '../../../util/arrays.ts';
import type { Attempt } from '../../shared/rules/attempts.ts';
import { givenBack, withoutReturned, type Spoil } from '../../shared/rules/spoils.ts';
import type { Tile } from '../../shared/rules/tiles.ts';
import { MAIN_MAP } from '../../shared/vocabulary/tiles.ts';
import { takenOnTrust } from './battles/meetings.ts';
import type { OwnEvent, PlanetaryPosition } from './events.ts';
import type { Phase, State } from './state.ts';

export function apply(state: State, event: OwnEvent): State {
  return { ...state, ...changesOf(state, event) };
}

function changesOf(state: State, event: OwnEvent): Partial<State> {
  const { players, phase, tiles, draft, battles, attempts } = state;
  switch (event.type) {
    case 'joined':
      return {
        players: [...players, { ...event.player, status: 'playing', newcomer: event.newcomer }],
      };
    case 'army-changed':
      return { players: amend(players, event.player, { army: event.army, row: event.row }) };
    case 'map-edited':
      return edited(state, event.position, event.opening);
    case 'map-made':
      return { tiles: event.tiles };
    case 'laying-begun':
      return { tiles: event.tiles, phase: { name: 'laying', size: event.size, drawn: null, last: null } };
    case 'tile-drawn':
      return { phase: phase.name === 'laying' ? { ...phase, drawn: event.terrain } : phase };
    case 'tiles-laid':
      return { tiles: [...tiles, ...event.tiles], phase: afterTurn(phase, event.player) };
    case 'placing-begun':
      return { phase: { name: 'placing', last: null, turnsLeft: null } };
    case 'pieces-placed': {
      const changes = event.placements.map(({ tile, piece }) => [tile, { piece }] as const);
      return { tiles: withChanges(tiles, changes), phase: afterTurn(phase, event.player) };
    }
    case 'placing-stopped':
      return { phase: { name: 'placing', last: event.player, turnsLeft: event.turnsLeft } };
    case 'draft-begun':
      return { phase: { name: 'draft' }, draft: { map: MAIN_MAP, players: event.players, last: null } };
    case 'map-opened':
      return {
        tiles: [...tiles, ...event.tiles],
        players: players.map((player) =>
          event.players.includes(player.id) ? { ...player, newcomer: false } : player,
        ),
        draft: { map: event.map, players: event.players, last: null },
      };
    case 'tiles-claimed': {
      const changes = event.claims.map(({ tile, player }) => [tile, { owner: player }] as const);
      return {
        tiles: withChanges(tiles, changes),
        draft: draft && { ...draft, last: event.claims.at(-1)?.player ?? null },
      };
    }
    case 'draft-ended':
      return { draft: null };

    case 'battle-arranged': {
      const terms = {
        id: event.battle,
        sides: event.players.map((id) => alone(id)),
        size: event.points,
        round: state.round,
      };
      return {
        battles: addBattle(battles, { status: 'proposed', sheet: [], spent: [], result: null, ...terms }),
      };
    }
    case 'sheet-drawn':
      return { battles: amendBattle(battles, event.battle, { status: 'agreed', ...withSheet(event.sides) }) };
    case 'bonus-spent': {
      const others = openBattle(battles, event.battle).spent.filter(
        ({ player }) => player !== event.spent.player,
      );
      return { battles: amendBattle(battles, event.battle, { spent: [...others, event.spent] }) };
    }
    case 'battle-dropped': {
      const { sheet } = openBattle(battles, event.battle);
      const keptSheets = sheet.length > 0 ? [...state.keptSheets, sheet] : state.keptSheets;
      return { battles: closeBattle(battles, event.battle, { status: event.how }), keptSheets };
    }
    case 'battle-fought':
      return {
        ...withResult(state, event.battle, { status: 'fought', result: event.result, round: state.round }),
        attempts: [...attempts, ...attemptsEarned(event)],
      };
    case 'result-corrected': {
      const earned = attemptsEarned({ ...event, players: event.between, result: event.now });
      return {
        ...withCorrection(state, event.battle, event.now),
        attempts: [...attempts.filter(({ battle }) => battle !== event.battle), ...earned],
      };
    }

    case 'spoils-returned':
      return { tiles: givenBack(tiles, event.spoils), spoils: withoutReturned(state.spoils, event.spoils) };
    case 'round-begun':
      return {
        round: event.round,
        phase: { name: 'battles' },
        attempts: [],
        attemptsMade: [],
        rewardsUsed: [],
        keptSheets: [],
      };
    case 'round-ended':
      return { phase: { name: 'attempts', order: null } };
    case 'dropout-announced':
      return { players: amend(players, event.player, { status: 'leaving' }) };
    case 'dropped-out':
      return { players: amend(players, event.player, { status: 'left' }) };
    case 'order-fixed':
      return { phase: { name: 'attempts', order: event.order } };
    case 'attempts-lost':
      return { attempts: attempts.filter(({ battle }) => !event.battles.includes(battle)) };
    case 'attempt-made':
      return {
        tiles: event.roll.taken ? amend(tiles, event.tile, { owner: event.player }) : tiles,
        attempts: withoutFirst(attempts, ({ battle }) => battle === event.battle),
        spoils: event.roll.taken ? withSpoil(state, event, event.from, null) : state.spoils,
        attemptsMade: [...state.attemptsMade, event.player],
        rewardsUsed: [...state.rewardsUsed, event.player],
      };
    case 'piece-built':
      return {
        tiles: amend(tiles, event.tile, { piece: event.piece }),
        spoils: withSpoil(state, event, event.player, event.piece),
        rewardsUsed: [...state.rewardsUsed, event.player],
        attempts: withoutFirst(attempts, ({ battle }) => battle === event.battle),
      };
  }
}

function withSpoil(
  { spoils }: State,
  { battle, player, tile }: Pick<Spoil, 'battle' | 'player' | 'tile'>,
  from: string,
  piece: Spoil['piece'],
): Spoil[] {
  return [...spoils, { battle, player, planet: null, tile, from, piece }];
}

function edited(state: State, { round, tiles, fought }: PlanetaryPosition, opening: boolean): Partial<State> {
  const kept = new Set(tiles.map(({ id }) => id));
  const owners = new Set(tiles.map(({ owner }) => owner));
  return {
    round,
    tiles,
    removedTiles: [...state.removedTiles, ...state.tiles].filter(({ id }) => !kept.has(id)),
    // A newcomer who has been given a tile waits for no map.
    players: state.players.map((player) => (owners.has(player.id) ? { ...player, newcomer: false } : player)),
    metBefore: takenOnTrust(state, fought),
    phase: opening ? { name: 'battles' } : state.phase,
  };
}

function afterTurn(phase: Phase, last: string | null): Phase {
  if (phase.name === 'laying') return { ...phase, last, drawn: null };
  if (phase.name !== 'placing') return phase;
  return {
    ...phase,
    last,
    turnsLeft: phase.turnsLeft && withoutFirst(phase.turnsLeft, (player) => player === last),
  };
}

function withChanges(tiles: readonly Tile[], changes: readonly (readonly [string, Partial<Tile>])[]): Tile[] {
  const byTile = new Map(changes);
  return tiles.map((tile) => {
    const change = byTile.get(tile.id);
    return change ? { ...tile, ...change } : tile;
  });
}

function attemptsEarned(event: Omit<Extract<OwnEvent, { type: 'battle-fought' }>, 'type'>): Attempt[] {
  const { winner, moral } = event.result;
  if (winner === null) return [];
  const attempt = { battle: event.battle, player: winner, loser: opponentOf(event.players, winner), moral };
  return times(event.attempts, () => attempt);
}
