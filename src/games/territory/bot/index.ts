import type { Command } from '../../../engine/contract/command.ts';
import type { Bot, BotView } from '../../../engine/contract/forecasting.ts';
import { pick, type Dice } from '../../../engine/dice/dice.ts';
import { findPlayer } from '../../../engine/players/players.ts';
import { onOneSide } from '../../../engine/players/sides.ts';
import { bestBy, groupBy, present, sum } from '../../../util/arrays.ts';
import type { Tile } from '../../shared/rules/tiles.ts';
import { act, build, commandFor, conquer, type ActionChoice } from '../rules/actions/commands.ts';
import { arrange } from '../rules/battles/arranging.ts';
import { stillToBeat, stillToFight } from '../rules/battles/meetings.ts';
import type { PlaceOnOffer } from '../rules/battles/places.ts';
import { claim } from '../rules/map/draft.ts';
import { landOf } from '../rules/map/land.ts';
import { packOf, withId, type Action } from '../rules/pack/pack.ts';
import { settingsOf } from '../rules/settings.ts';
import type { State } from '../rules/state.ts';
import { playerToGo } from '../rules/turns.ts';
import type { TerritoryBoard } from '../rules/views/view.ts';
import { gainFromAction, gainFromPlace, gainFromWin } from './worth.ts';

/** A bot for any pack. It tries out each choice that it is prompted for, and takes the one that gains most. */

type Seen = BotView<State, TerritoryBoard>;

/** A territory campaign has no secrets, so a bot may try things out on all of it. */
const POSITION = { givenBy: ['player'], prompt: (state: State) => state };

interface Option {
  readonly worth: number;
  readonly command: Command;
}

function bestOf(options: readonly Option[], dice: Dice): Command | undefined {
  const best = bestBy(options, ({ worth }) => worth);
  return best[0] && best[0].worth > 0 ? pick(best, dice).command : undefined;
}

/** Places that are alike to the rules gain alike, unless a formula looks at their neighbours or their tallies. */
function likeness({ terrain, piece }: Tile): string {
  return `${terrain} ${piece ?? ''}`;
}

function bestClaim(botView: Seen, state: State, dice: Dice): Command | undefined {
  const offered = new Set(botView.prompt(claim)?.choices.map(({ tile }) => tile));
  const kinds = [
    ...groupBy(
      state.tiles.filter(({ id }) => offered.has(id)),
      likeness,
    ).values(),
  ].map((alike) => pick(alike, dice));
  const worthOf = (tile: Tile): number => (kinds.length > 1 ? gainFromPlace(state, botView.seat, tile) : 1);
  return bestOf(
    kinds.map((tile) => ({ worth: worthOf(tile), command: { do: 'claim', tile: tile.id } })),
    dice,
  );
}

function optionsOf(
  state: State,
  player: string,
  kind: Action['kind'],
  choices: readonly ActionChoice[],
  dice: Dice,
): Option[] {
  const rate = ({ chance, price }: ActionChoice): number =>
    chance / Math.max(1, sum(price.map(({ amount }) => amount)));
  const tileOf = (choice: ActionChoice): Tile | undefined => withId(state.tiles, choice.tile);
  const keyOf = (choice: ActionChoice): string => {
    const tile = tileOf(choice);
    return `${choice.action} ${tile ? (kind === 'other' ? tile.id : likeness(tile)) : ''}`;
  };
  return [...groupBy(choices, keyOf).values()].map((alike) => {
    const choice = pick(bestBy(alike, rate), dice);
    const action = present(withId(packOf(state).actions, choice.action), 'an action on offer');
    const reward = state.attempts.find(({ battle }) => battle === choice.battle);
    const piece = choice.pieces && pick(choice.pieces, dice);
    return {
      worth: rate(choice) * gainFromAction(state, { action, player, reward, tile: tileOf(choice) }, piece),
      command: commandFor(kind, choice, piece),
    };
  });
}

function bestAction(botView: Seen, state: State, dice: Dice): Command | undefined {
  const offers = [
    ['take', conquer],
    ['build', build],
    ['other', act],
  ] as const;
  return bestOf(
    offers.flatMap(([kind, offer]) =>
      optionsOf(
        state,
        botView.seat,
        kind,
        botView.prompt<{ choices: readonly ActionChoice[] }>(offer)?.choices ?? [],
        dice,
      ),
    ),
    dice,
  );
}

/** First those whom the ending has still to see fought or beaten. Then the largest, who has most to lose. */
function bestRivals(state: State, seat: string, rivals: readonly string[]): string[] {
  const player = present(findPlayer(state, seat), 'the bot’s player');
  const owed = (settingsOf(state).mustBeat ? stillToBeat : stillToFight)(state, player)
    .map(({ id }) => id)
    .filter((id) => rivals.includes(id));
  return bestBy(owed.length > 0 ? owed : rivals, (id) => landOf(state, id).length);
}

function bestGround(
  state: State,
  seat: string,
  rivals: readonly string[],
  places: readonly PlaceOnOffer[],
  dice: Dice,
): { opponent: string; tile: string } | undefined {
  const options = places.flatMap(({ tile, defenders, odds }) => {
    const opponents = defenders.length > 0 ? rivals.filter((id) => defenders.includes(id)) : rivals;
    if (opponents.length === 0) return [];
    const opponent = pick(bestRivals(state, seat, opponents), dice);
    const prize = odds
      ? odds.chance * gainFromPlace(state, seat, present(withId(state.tiles, tile), 'a place on offer'))
      : 0;
    return [{ opponent, tile, worth: prize + gainFromWin(state, seat, opponent, tile) }];
  });
  return options.length > 0
    ? pick(
        bestBy(options, ({ worth }) => worth),
        dice,
      )
    : undefined;
}

function challenge(botView: Seen, free: readonly string[], dice: Dice): Command | undefined {
  const { seat } = botView;
  const [offer, state] = [botView.prompt(arrange), botView.prompt(POSITION)];
  const rivals = free.filter((player) => offer?.opponents.includes(player));
  if (!offer || !state || rivals.length === 0) return undefined;
  const ground = bestGround(state, seat, rivals, offer.places, dice);
  if (!ground && (offer.place === 'named' || offer.place === 'attacked')) return undefined;
  const opponent = ground?.opponent ?? pick(bestRivals(state, seat, rivals), dice);
  const withMates = (id: string): string[] =>
    [id, ...free.filter((mate) => mate !== id && onOneSide(state, id, mate))].slice(0, offer.perSide);
  const game = offer.games.length > 0 ? pick(offer.games, dice) : undefined;
  const points = game?.sized ? undefined : offer.sizes[Math.floor(offer.sizes.length / 2)];
  return {
    do: 'arrange',
    sides: [withMates(seat), withMates(opponent)],
    points,
    tile: ground?.tile,
    game: game?.id,
  };
}

export const bot: Bot<State, TerritoryBoard> = {
  act(botView, dice) {
    const state = botView.prompt(POSITION);
    if (!state) return undefined;
    if (state.draft && playerToGo(state) === botView.seat) return bestClaim(botView, state, dice);
    return bestAction(botView, state, dice) ?? (state.phase.name === 'attempts' ? { do: 'pass' } : undefined);
  },
  unprompted(botView, dice) {
    const state = botView.prompt(POSITION);
    return state && settingsOf(state).actions.some(({ when }) => when === 'any-time')
      ? bestAction(botView, state, dice)
      : undefined;
  },
  challenge,
};
