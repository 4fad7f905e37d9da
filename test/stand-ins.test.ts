import { expect, test } from 'vitest';
import { replay } from '../src/campaign/campaign.ts';
import { commandSchema } from '../src/campaign/command-schema.ts';
import { playAtRandom } from '../src/forecast/random-player.ts';
import { found, isRefusal, ORGANISER, playScript, ruleSets, seededDice, submit } from '../src/index.ts';
import { casesOf } from './cases.ts';

const LONGEST_WAIT = 30;

/** Stands in until the wait is over. Gives the names of the commands that it took. */
function standIn(from, key, dice) {
  const { rules } = from;
  const given = [];
  for (let campaign = from; campaign.state.winners.length === 0;) {
    const wait = rules.waits(campaign.state).find((one) => one.key === key);
    if (!wait?.standIn || wait.held) break;
    const command = commandSchema(rules).parse(wait.standIn());
    campaign = submit(campaign, ORGANISER, command, dice);
    if (isRefusal(campaign)) expect.fail(`${key}: ${JSON.stringify(command)}: ${campaign.message}`);
    expect(given.push(command.do), key).toBeLessThan(LONGEST_WAIT);
  }
  return given;
}

const ANSWERS = ['confirm', 'dispute'];

const NEEDED = {
  'planetary-empires': [...ANSWERS, 'lay-tile', 'pass', 'claim', 'conquer', 'end-round'],
  territory: [...ANSWERS, 'claim', 'conquer', 'pass', 'end-round'],
  gibraltar: [
    ...[...ANSWERS, 'deploy', 'roll-initiative', 'pass', 'move', 'attack'],
    ...['name-commanders', 'pick-detachments', 'seal-plan', 'concede', 'retreat', 'advance'],
  ],
  'solar-empires': [...ANSWERS, 'end-go', 'jump', 'assault', 'land', 'drive-off', 'conquer', 'end-turn'],
};

/** Every state of the rule set's cases, which reach the rare ones, and of a random campaign from each sample. */
function* statesOf(rules, dice) {
  for (const { script } of casesOf(rules)) yield* replay(ruleSets, playScript(script).log);
  for (const { name, setup, habits } of rules.samples) {
    let campaign = found(rules, name, rules.setup.parse(setup), dice);
    while (campaign.state.winners.length === 0) yield (campaign = playAtRandom(campaign, habits, dice));
  }
}

const inMuster = ({ phase, step, order }) => phase?.name === 'muster' || step === 'muster' || order === null;

test.each(ruleSets)('in $name something is always awaited, and every stand-in is legal', (rules) => {
  const dice = seededDice(1);
  const given = new Set();
  for (const campaign of statesOf(rules, dice)) {
    if (campaign.state.winners.length > 0) continue;
    const waits = rules.waits(campaign.state);
    const mustering = rules.id in NEEDED ? inMuster(campaign.state) : waits.length === 0;
    expect(waits.some(({ held }) => !held)).toBe(!mustering);
    expect(new Set(waits.map(({ key }) => key)).size).toBe(waits.length);
    for (const { key } of waits) for (const command of standIn(campaign, key, dice)) given.add(command);
  }
  expect((NEEDED[rules.id] ?? ['confirm']).filter((command) => !given.has(command))).toEqual([]);
});
