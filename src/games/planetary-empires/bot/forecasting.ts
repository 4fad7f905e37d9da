import type { Command } from '../../../engine/contract/command.ts';
import type { BotView, Forecasting } from '../../../engine/contract/forecasting.ts';
import { pick } from '../../../engine/dice/dice.ts';
import { DRAW } from '../../../engine/validation/fields.ts';
import { startDraft } from '../rules/map/draft.ts';
import { generateMap } from '../rules/map/map-making.ts';
import { openMap } from '../rules/players/newcomers.ts';
import type { State } from '../rules/state.ts';
import type { PlanetaryBoard } from '../rules/views/view.ts';
import { bot } from './index.ts';

/** A year of rounds, where somebody has to reach a number of tiles; a season, where nobody can win but on time. */
const HORIZON = { withTarget: 52, without: 12 };

/** A map that the campaign has is kept, if it suits the number of players. */
function organise(botView: BotView<State, PlanetaryBoard>): Command | undefined {
  if (botView.prompt(startDraft)) return { do: 'start-draft' };
  const moon = botView.prompt(openMap);
  if (moon) return { do: 'open-map', name: moon.name };
  const sizes = botView.prompt(generateMap);
  return sizes && botView.view().position.tiles.length !== sizes.most ? { do: 'generate-map' } : undefined;
}

export const forecasting: Forecasting<State, PlanetaryBoard> = {
  bot,
  choices: ['lay-tile', 'place-piece', 'claim', 'conquer', 'build'],
  recruit: ({ options }, dice) => ({ army: pick(Object.values(options.armyChart), dice).name }),
  organise,
  report: (_state, battle, { winner, narrow }) => ({
    do: 'report',
    battle,
    winner: winner ?? DRAW,
    moral: narrow,
  }),

  horizon: ({ tilesToWin }) => (tilesToWin === null ? HORIZON.without : HORIZON.withTarget),
};
