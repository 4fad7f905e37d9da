import { expect } from 'vitest';
import { pick } from '../src/engine/dice/dice.ts';
import { choicesOf, commandFor, offers, playAtRandom } from '../src/forecast/random-player.ts';
import {
  chronicleEntry,
  fold,
  found,
  isRefusal,
  ORGANISER,
  ruleSets,
  seededDice,
  SPECTATOR,
  submit,
  viewOf,
} from '../src/index.ts';

const LONGEST_CAMPAIGN = 20_000;

/** Any attempt to change a frozen state throws, so a refusal that changed something would fail the test. */
function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
}

/** Every choice of every prompt now and then, and a few at every step, keeps the test quick. */
function tryOffers(campaign, dice) {
  const all = dice.draw(60) === 0;
  const some = (items) => (all ? items : [pick(items, dice), pick(items, dice)]);
  for (const offer of some(offers(campaign))) {
    const choices = choicesOf(campaign.rules, offer, dice);
    expect(choices.length, `${offer.do} is prompted with no choice`).toBeGreaterThan(0);
    for (const fields of some(choices)) {
      const answer = submit(campaign, offer.by, commandFor(campaign.rules, offer, fields), dice);
      if (isRefusal(answer))
        expect.fail(`${offer.by}: ${offer.do} ${JSON.stringify(fields)}: ${answer.message}`);
    }
  }
}

/** Gives a command from earlier in the campaign. Unless the seat is prompted for it now, it must be refused. */
function tryOutOfPlace(campaign, earlier, dice) {
  const by = pick([ORGANISER, SPECTATOR, ...campaign.state.players.map(({ id }) => id)], dice);
  const command = pick(earlier, dice);
  const answer = submit(campaign, by, command, dice);
  if (!(command.do in viewOf(campaign, by).prompts))
    expect(isRefusal(answer), `${by}: ${command.do}`).toBe(true);
}

function playThrough(rules, sample, habits, seed) {
  const dice = seededDice(seed);
  let campaign = found(rules, sample.name, rules.setup.parse(sample.setup), dice);
  const log = [campaign.latest];
  const earlier = [];
  while (campaign.state.winners.length === 0) {
    expect(log.length).toBeLessThan(LONGEST_CAMPAIGN);
    deepFreeze(campaign.state);
    tryOffers(campaign, dice);
    const offer = pick(offers(campaign), dice);
    earlier.push(commandFor(rules, offer, pick(choicesOf(rules, offer, dice), dice)));
    tryOutOfPlace(campaign, earlier, dice);

    const before = campaign;
    campaign = playAtRandom(campaign, habits, dice);
    log.push(campaign.latest);
    const undone = dice.draw(10) === 0 && submit(campaign, campaign.latest.by, { do: 'undo' }, dice);
    if (undone && !isRefusal(undone)) {
      expect(undone.state).toBe(before.state);
      campaign = undone;
      log.push(campaign.latest);
    }
  }
  return { campaign, log };
}

/** Every other run also does, rarely, what the sample never does: players join, leave and give up. */
function habitsFor(rules, sample, seed) {
  const restless = Object.entries(sample.habits).map(([name, weight]) => [name, weight * 20 || 4]);
  const usual = Object.keys(rules.commands).map((name) => [name, 2000]);
  return seed % 2 ? sample.habits : Object.fromEntries([...usual, ...restless]);
}

/** The random player finishes a campaign, whose log folds to the same state and reads well. */
export function expectToFinish(rules, sample, seed) {
  const { campaign, log } = playThrough(rules, sample, habitsFor(rules, sample, seed), seed);
  expect(offers(campaign)).toEqual([]);
  expect(fold(ruleSets, JSON.parse(JSON.stringify(log))).state).toEqual(campaign.state);

  const chronicle = log.flatMap((entry) => chronicleEntry(campaign, entry, SPECTATOR).lines);
  expect(chronicle.filter(({ text }) => /undefined|NaN|null|\[object|\bsample-/.test(text))).toEqual([]);
  return { campaign, log, chronicle };
}
