import { z } from 'zod';
import { noChoice, offering } from '../../../../engine/contract/command.ts';
import { pick } from '../../../../engine/dice/dice.ts';
import { idField } from '../../../../engine/validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { namedTile, tilesOf, touchesAny, type Tile } from '../../../shared/rules/tiles.ts';
import { apply } from '../apply.ts';
import { command, type Event } from '../command.ts';
import type { Claim } from '../events.ts';
import { notReady } from '../players/joining.ts';
import type { State } from '../state.ts';
import { founders, isStaying, outOfTurn, playerToGo } from '../turns.ts';

export function draftBegun(state: State): Event {
  return { type: 'draft-begun', players: founders(state) };
}

/** The first draft is of every map, since a saved one can bring several. */
function isFree({ draft, phase }: State, { map, owner }: Tile): boolean {
  return owner === null && (phase.name === 'draft' || map === draft?.map);
}

/** P6: the free tiles that touch the player's own or, with none, any free tile. */
export function claimable(state: State, player: string): Tile[] {
  const free = tilesOf(state.tiles, null).filter((tile) => isFree(state, tile));
  const own = tilesOf(state.tiles, player);
  const touching = free.filter((tile) => touchesAny(tile, own));
  return touching.length > 0 ? touching : free;
}

function noDraft({ draft }: State): Refusal | undefined {
  return draft ? undefined : refuse('no-draft', 'No tiles are being claimed just now.', 'P6');
}

export const startDraft = command({
  summary: 'Start play, keep the pieces as they are, and have the players claim the tiles (P6).',
  givenBy: ['organiser'],
  ...noChoice,
  barred: notReady,
  decide: (state) => [draftBegun(state)],
});

export const claim = command({
  summary: 'Claim one free tile (P6).',
  givenBy: ['player'],
  fields: z.strictObject({ tile: idField }),
  answers: 'go',
  barred: (state, actor) => noDraft(state) ?? outOfTurn(state, actor, 'P6'),
  prompt: (state, player) => offering(claimable(state, player).map(({ id }) => ({ tile: id }))),
  decide(state, fields, player) {
    const tile = namedTile(state.tiles, fields.tile);
    if (isRefusal(tile)) return tile;
    if (!isFree(state, tile)) return refuse('not-free', `${tile.name} is not there to be claimed.`, 'P6');
    if (!claimable(state, player).includes(tile)) {
      return refuse(
        'not-touching',
        'While a free tile touches one of yours, you must claim such a tile.',
        'P6',
      );
    }
    return [{ type: 'tiles-claimed', claims: [{ tile: tile.id, player }], dealt: false }];
  },
  examples: ({ choices }) => [...choices],
});

/** Whether there is nobody to take turns with. */
export function draftsAlone(state: State): boolean {
  return state.draft?.players.filter((id) => isStaying(state, id)).length === 1;
}

export const claimRest = command({
  summary: 'Claim every free tile at once, when nobody else is claiming (P6).',
  givenBy: ['player'],
  ...noChoice,
  answers: 'go',
  barred: (state, actor) =>
    noDraft(state) ??
    outOfTurn(state, actor, 'P6') ??
    (draftsAlone(state)
      ? undefined
      : refuse('not-alone', 'Others are claiming too, a tile at a time.', 'P6')),
  decide(state, _fields, player) {
    const claims = state.tiles.filter((tile) => isFree(state, tile)).map(({ id }) => ({ tile: id, player }));
    return [{ type: 'tiles-claimed', claims, dealt: false }];
  },
});

export const dealTiles = command({
  summary: 'Finish the draft with a random legal claim for each turn that is left (P6).',
  givenBy: ['organiser'],
  ...noChoice,
  barred: noDraft,
  decide(before, _fields, _actor, dice) {
    const claims: Claim[] = [];
    let state = before;
    for (let player = nextToClaim(state); player !== undefined; player = nextToClaim(state)) {
      const next = { tile: pick(claimable(state, player), dice).id, player };
      claims.push(next);
      state = apply(state, { type: 'tiles-claimed', claims: [next], dealt: true });
    }
    return [{ type: 'tiles-claimed', claims, dealt: true }];
  },
});

function nextToClaim(state: State): string | undefined {
  return state.tiles.some((tile) => isFree(state, tile)) ? playerToGo(state) : undefined;
}

/** The draft ends when no tile, or nobody to claim one, is left. The first draft leads into round 1. */
export function afterDraft(state: State): Event[] | undefined {
  if (!state.draft || nextToClaim(state) !== undefined) return undefined;
  const ended = { type: 'draft-ended' } as const;
  return state.phase.name === 'draft' ? [ended, { type: 'round-begun', round: 1 }] : [ended];
}
