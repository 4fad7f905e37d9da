import console from 'node:console';
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { Command } from 'commander';
import { numberFrom } from '../../dist/cli/arguments.js';
import { soak } from './soak.js';

const [kills, seed] = new Command('npm run soak --')
  .description('Kill the built server under load, and see that no acknowledged command is lost or doubled.')
  .argument('[kills]', 'how many times', numberFrom(1, 100_000), 200)
  .argument('[seed]', 'for the pauses before the kills', String(randomInt(1_000_000)))
  .parse().processedArgs;

const data = mkdtempSync(join(tmpdir(), 'warmap-soak-'));
console.log(`${kills} kills with seed ${seed}, on ${process.env.DATABASE_URL ? 'PostgreSQL' : data}`);

const { acknowledged, storedUnanswered, faults } = await soak({
  data,
  kills,
  seed,
  afterKill: (kill) => kill % 10 === 0 && console.log(`${kill} kills`),
});

console.log(`${acknowledged} commands acknowledged.`);
console.log(`${storedUnanswered} of them were stored before a kill, and answered only when sent again.`);
console.log(faults.join('\n') || 'None was lost, and none was applied twice.');
if (faults.length === 0) rmSync(data, { recursive: true });
else process.exitCode = 1;
