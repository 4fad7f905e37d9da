import type { Pair } from '../../../../engine/battles/battle.ts';
import { pick, type Dice } from '../../../../engine/dice/dice.ts';
import type { Fact } from '../../../../engine/editing/map-changes.ts';
import { editMapCommand } from '../../../../engine/editing/map-editing.ts';
import { nameOf, namesOf, stillIn } from '../../../../engine/players/players.ts';
import { recordOf } from '../../../../engine/records/records.ts';
import { malformedRefusal } from '../../../../engine/validation/problems.ts';
import { refuse, type Refusal } from '../../../../engine/validation/refusal.ts';
import { amend, times } from '../../../../util/arrays.ts';
import { countOf, listOf } from '../../../../util/text.ts';
import { editedTiles, tileFacts } from '../../../shared/rules/tile-facts.ts';
import { newTiles, tilesOf, type Tile } from '../../../shared/rules/tiles.ts';
import { MAIN_MAP } from '../../../shared/vocabulary/tiles.ts';
import { pairsMet } from '../battles/meetings.ts';
import type { PlanetaryPosition } from '../events.ts';
import { flawsIn, positionSchema, type GivenPosition } from '../setup.ts';
import type { State } from '../state.ts';
import { inMuster, outside } from '../turns.ts';
import { position } from '../views/view.ts';

const MOST_NAMED = 5;

const tooFew = refuse('too-few-players', 'A campaign under way needs two players. Add them first.', 'P1');

/** A pair that the position says has not met, though a battle of theirs has a result. */
function deniedMeeting(state: State, fought: readonly Pair[]): Refusal | undefined {
  const met = new Set(fought.flatMap(([a, b]) => [`${a}\n${b}`, `${b}\n${a}`]));
  const [pair] = state.players.flatMap(({ id }) =>
    [...recordOf(state, id).against.keys()]
      .filter((opponent) => !met.has(`${id}\n${opponent}`))
      .map((opponent) => [id, opponent]),
  );
  return (
    pair &&
    refuse('result-on-record', `${namesOf(state, pair)} have a result on record, so they have fought.`, 'P23')
  );
}

/** P17: an attempt is on a tile of the loser's, so nobody could ever take one that an edit leaves with no holder. */
function unheld({ tiles: before, draft, phase }: State, tiles: readonly Tile[]): Refusal | undefined {
  const alreadySo = new Set(phase.name === 'muster' ? [] : tilesOf(before, null).map(({ id }) => id));
  const names = tilesOf(tiles, null)
    .filter(({ id, map }) => map !== draft?.map && !alreadySo.has(id))
    .map(({ name }) => name);
  if (names.length === 0) return undefined;
  const which = names.length > MOST_NAMED ? countOf(names.length, 'tile') : listOf(names);
  return refuse(
    'no-holder',
    `${which} would have no holder, so nobody could ever take ${names.length > 1 ? 'them' : 'it'}. Give each tile to a player, or erase it.`,
    'P17',
  );
}

// Attempts and a newcomers' draft look at the tiles afresh at each go, and lapse or end if none is left for them.
function read(state: State, given: GivenPosition, round: number): PlanetaryPosition | Refusal {
  const flaws = flawsIn(given, state.players);
  if (flaws.length > 0) return malformedRefusal(flaws);
  if (given.tiles.length === 0) return refuse('wrong-size', 'Draw at least one tile.', 'P1');
  const tiles = editedTiles(given.tiles, state.tiles, [...state.tiles, ...state.removedTiles]);
  return (
    deniedMeeting(state, given.fought) ??
    unheld(state, tiles) ?? {
      round,
      tiles,
      fought: pairsMet({ ...state, metBefore: given.fought }),
    }
  );
}

function facts(state: State, { tiles, fought }: PlanetaryPosition): Fact[] {
  const meetings = fought.map(([a, b]) => ({
    key: JSON.stringify(['Battle of', a, b]),
    topic: `${nameOf(state, a)} against`,
    subject: nameOf(state, b),
    value: 'fought',
    blank: 'not yet fought',
  }));
  return [...tileFacts(state, tiles), ...meetings];
}

/** A tile changes hands or, in the muster, all are dealt out. */
function example(state: State, dice: Dice): GivenPosition {
  const { round, tiles, fought } = position(state);
  const players = stillIn(state).map(({ id }) => id);
  if (state.phase.name === 'muster') {
    const row = times(players.length * 4, (place) => ({ at: [place, 0], terrain: 'plain' }) as const);
    const map = tiles.length > 0 ? tiles : newTiles([], MAIN_MAP, row);
    return { round: 2, tiles: map.map((tile) => ({ ...tile, owner: pick(players, dice) })), fought };
  }
  const { id, owner } = pick(tiles, dice);
  const rivals = players.filter((player) => player !== owner);
  return { round, tiles: amend(tiles, id, { owner: pick(rivals, dice) }), fought };
}

export const editMap = editMapCommand({
  roundWord: 'round',
  positionField: positionSchema,
  position,
  inMuster,
  barred: (state) =>
    outside('muster', 'battles', 'attempts')(state) ?? (stillIn(state).length < 2 ? tooFew : undefined),
  read,
  facts,
  example,
});
