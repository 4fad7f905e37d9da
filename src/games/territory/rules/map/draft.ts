import { z } from 'zod';
import { noChoice, offering } from '../../../../engine/contract/command.ts';
import { pick, type Dice } from '../../../../engine/dice/dice.ts';
import { idField } from '../../../../engine/validation/fields.ts';
import { isRefusal, refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { namedTile, touchesAny, type Tile } from '../../../shared/rules/tiles.ts';
import { apply } from '../apply/index.ts';
import { command, type Event } from '../command.ts';
import { Step } from '../effects/step.ts';
import type { Claim } from '../events.ts';
import { cite } from '../pack/pack.ts';
import { beginRound } from '../rounds/beginning-a-round.ts';
import { settingsOf } from '../settings.ts';
import type { State } from '../state.ts';
import { founders, isStaying, outOfTurn, playerToGo } from '../turns.ts';
import { hasSides, holderOf } from './land.ts';
import { adjacencyIn } from './neighbours.ts';
import { notReady } from './readiness.ts';

export function draftBegun(state: State): Event {
  return { type: 'draft-begun', players: founders(state) };
}

/** The first draft is of every map, since a saved one can bring several. */
function isFree(state: State, { map, owner, terrain }: Tile): boolean {
  if (owner !== null || (state.phase.name !== 'draft' && map !== state.draft?.map)) return false;
  return !settingsOf(state).unclaimable.includes(terrain);
}

/** The map changes with each claim, so sorting all of it by holder would be wasted. */
function landInDraft(state: State, player: string): Tile[] {
  const holder = holderOf(state, player);
  return state.tiles.filter(({ owner }) => owner === holder);
}

/** P6: the free tiles that touch the player's own or, with none, any free tile. */
export function claimable(state: State, player: string): Tile[] {
  const free = state.tiles.filter((tile) => isFree(state, tile));
  const [own, adjacent] = [landInDraft(state, player), adjacencyIn(state)];
  const touching = free.filter((tile) => touchesAny(tile, own, adjacent));
  return touching.length > 0 ? touching : free;
}

function claimOf(state: State, player: string, { id: tile }: Tile): Claim {
  return { tile, player, ...(hasSides(state) && { holder: holderOf(state, player) }) };
}

function noDraft(state: State): Refusal | undefined {
  return state.draft
    ? undefined
    : refuse('no-draft', 'No tiles are being claimed just now.', cite(state, 'claiming'));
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
  barred: (state, actor) => noDraft(state) ?? outOfTurn(state, actor, 'claiming'),
  prompt: (state, player) => offering(claimable(state, player).map(({ id }) => ({ tile: id }))),
  decide(state, fields, player) {
    const tile = namedTile(state.tiles, fields.tile);
    if (isRefusal(tile)) return tile;
    if (!isFree(state, tile))
      return refuse('not-free', `${tile.name} is not there to be claimed.`, cite(state, 'claiming'));
    if (
      !touchesAny(tile, landInDraft(state, player), adjacencyIn(state)) &&
      !claimable(state, player).includes(tile)
    ) {
      return refuse(
        'not-touching',
        'While a free tile touches one of yours, you must claim such a tile.',
        cite(state, 'claiming'),
      );
    }
    return [{ type: 'tiles-claimed', claims: [claimOf(state, player, tile)], dealt: false }];
  },
  examples: ({ choices }) => [...choices],
});

/** Whether there is nobody to take turns with. */
export function draftsAlone(state: State): boolean {
  const limited = state.phase.name === 'draft' && settingsOf(state).claims < Infinity;
  return !limited && state.draft?.players.filter((id) => isStaying(state, id)).length === 1;
}

export const claimRest = command({
  summary: 'Claim every free tile at once, when nobody else is claiming (P6).',
  givenBy: ['player'],
  ...noChoice,
  answers: 'go',
  barred: (state, actor) =>
    noDraft(state) ??
    outOfTurn(state, actor, 'claiming') ??
    (draftsAlone(state)
      ? undefined
      : refuse('not-alone', 'Others are claiming too, a tile at a time.', cite(state, 'claiming'))),
  decide(state, _fields, player) {
    const claims = state.tiles
      .filter((tile) => isFree(state, tile))
      .map((tile) => claimOf(state, player, tile));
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
      const next = claimOf(state, player, pick(claimable(state, player), dice));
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
export function afterDraft(state: State, dice: Dice): Event[] | undefined {
  if (!state.draft || nextToClaim(state) !== undefined) return undefined;
  const step = new Step(state, dice);
  step.emit({ type: 'draft-ended' });
  return state.phase.name === 'draft' ? beginRound(step, 1) : step.events;
}
