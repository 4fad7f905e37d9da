import { expect, test } from 'vitest';
import { playAtRandom } from '../../src/forecast/random-player.ts';
import { found, ORGANISER, ruleSets, seededDice, SPECTATOR } from '../../src/index.ts';
import { ViewWriter } from '../../src/server/view-writer.ts';
import { presentView } from '../../src/server/views.ts';

const STEPS = 120;

test.each(ruleSets)('$name: each seat’s view is written as it is, whatever was written before', (rules) => {
  const [{ setup, habits }] = rules.samples;
  const dice = seededDice(1);
  const writer = new ViewWriter();
  let campaign = found(rules, 'T’au “Frontier”\n⚔', rules.setup.parse(setup), dice);
  while (campaign.latest.number < STEPS && campaign.state.winners.length === 0) {
    campaign = playAtRandom(campaign, habits, dice);
    const { players } = campaign.state;
    for (const seat of [players[0].id, SPECTATOR, players.at(-1).id, ORGANISER]) {
      const view = presentView(campaign, seat);
      const { players: standings, battles, position, ...rest } = view;
      expect(writer.write('one', view).toString()).toBe(
        JSON.stringify({ ...rest, players: standings, battles, position }),
      );
    }
  }
  expect(campaign.state.battles.closed.length).toBeGreaterThan(1);
});
