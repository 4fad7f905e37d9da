import { describe, expect, test } from 'vitest';
import { pick, pickWeighted } from '../src/engine/dice/dice.ts';
import { choicesOf, commandFor, offers } from '../src/forecast/random-player.ts';
import { isRefusal, ORGANISER, ruleSets, seededDice, submit, viewOf } from '../src/index.ts';
import { playedAtRandom } from './server/exports.ts';

const STEPS = 150;

describe.each(ruleSets)('in $name', (rules) => {
  const [sample] = rules.samples;

  test('no step that showed a die can be undone, by its player or by the organiser', () => {
    const rolls = rules.samples
      .flatMap((one) => playedAtRandom(rules, one, 2 * STEPS))
      .filter((campaign) => viewOf(campaign, ORGANISER).latest.lines.some(({ dice }) => dice?.length > 0));
    expect(rolls.length).toBeGreaterThan(2);
    for (const campaign of rolls)
      for (const by of [campaign.latest.by, ORGANISER])
        expect(submit(campaign, by, { do: 'undo' }, seededDice(1)).code).toBe('cannot-undo');
  });

  /** Plays into the next round or to the end, with no step by the leaver. */
  function playWithout(leaver, from, dice) {
    const weight = (offer) => (offer.by === leaver ? 0 : (sample.habits[offer.do] ?? 100));
    let campaign = from;
    for (
      let step = 0;
      campaign.state.round <= from.state.round && campaign.state.winners.length === 0;
      step++
    ) {
      const held = rules
        .waits(campaign.state)
        .find(({ kind, from }) => kind !== 'answer' && from.length === 1 && from[0] === leaver);
      if (held) {
        // Only under P24, which delays a dropout, may a go be left for the organiser to take.
        expect(campaign.state.players.find(({ id }) => id === leaver).status, held.task).toBe('leaving');
        expect(rules.game).toBe('territory');
        campaign = submit(campaign, ORGANISER, held.standIn(), dice);
        expect(isRefusal(campaign), `${held.task}: ${campaign.message}`).toBe(false);
        continue;
      }
      const open = offers(campaign).filter(weight);
      const { sentence } = viewOf(campaign, ORGANISER).awaited;
      expect(open.length > 0 && step < 1000, `stuck without ${leaver}: ${sentence}`).toBe(true);
      const offer = pickWeighted(open, weight, dice);
      campaign = submit(
        campaign,
        offer.by,
        commandFor(rules, offer, pick(choicesOf(rules, offer, dice), dice)),
        dice,
      );
    }
  }

  test('play goes on when the organiser removes the player who is awaited', ({ skip }) => {
    skip(!rules.commands['drop-out']);
    const dice = seededDice(1);
    const tried = new Set();
    for (const campaign of playedAtRandom(rules, sample, STEPS)) {
      for (const { kind, task, from } of rules.waits(campaign.state)) {
        const leaver = from.find((seat) => seat !== ORGANISER);
        const situation = `${kind} ${task.split(' ').slice(0, 2)}`;
        if (leaver === undefined || tried.has(situation)) continue;
        tried.add(situation);
        const after = submit(campaign, ORGANISER, { do: 'drop-out', player: leaver }, dice);
        expect(isRefusal(after), `${task}: ${after.message}`).toBe(false);
        playWithout(leaver, after, dice);
      }
    }
    expect(tried.size).toBeGreaterThan(3);
  });
});
