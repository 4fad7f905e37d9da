// Times `warmap forecast` as a user would run it, and measures each bot against the random player.
import { execFileSync } from 'node:child_process';
import console from 'node:console';
import { availableParallelism, cpus } from 'node:os';
import { performance } from 'node:perf_hooks';
import process from 'node:process';

const RULE_SETS = ['planetary-empires', 'gibraltar', 'solar-empires'];

function forecast(rules, players, ...flags) {
  const command = [
    'dist/cli/main.js',
    'forecast',
    '--rules',
    rules,
    '--players',
    players,
    '--json',
    ...flags,
  ];
  const start = performance.now();
  const answer = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
  return { ...answer, seconds: (performance.now() - start) / 1000 };
}

function wins({ wins }, seat) {
  const { share, low, high } = wins.seat.find(({ id }) => id === seat);
  return `${(100 * share).toFixed(0)} % (${(100 * low).toFixed(0)} to ${(100 * high).toFixed(0)})`;
}

console.log(`${availableParallelism()} cores, ${cpus()[0].model}, Node ${process.version}`);

console.log('\n1,000 six-player campaigns');
console.table(
  RULE_SETS.map((rules) => {
    const { seconds, stuck } = forecast(rules, 6);
    return { rules, seconds: Number(seconds.toFixed(1)), stuck };
  }),
);

console.log('\nWins from each seat of two, against a bot, in 100 campaigns');
console.table(
  RULE_SETS.flatMap((rules) => {
    const bots = forecast(rules, 2, '--runs', 100);
    return bots.wins.seat.map(({ id }) => ({
      rules,
      seat: id,
      bot: wins(bots, id),
      'random player': wins(forecast(rules, 2, '--runs', 100, '--random', id), id),
    }));
  }),
);
