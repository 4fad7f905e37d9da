// Durable commands a second over 20 campaigns, beside the floor and boardgame.io. They take turns.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { performance } from 'node:perf_hooks';
import { URL } from 'node:url';
import { planetaryEmpires } from '../dist/index.js';
import { foundCampaign, post, sizeOf } from './harness/client.js';
import { atLeast, median, row } from './harness/figures.js';
import { endless, recordGame, UNDER_WAY } from './harness/recording.js';
import { withServer, withWarmap } from './harness/servers.js';

const CAMPAIGNS = 20;
const RECORDINGS = 4;
/** Each server's rate has stopped climbing by then. */
const WARM_UP_ROUNDS = 8;
const ROUNDS = 11;
const MOVES_IN_A_ROUND = 60;
const LONGEST_ROUND_MS = 1500;

const here = (path) => new URL(path, import.meta.url);
const FLOOR = { script: here('harness/floor.js'), argumentsFor: (directory) => [directory] };

function installPeer() {
  if (existsSync(here('peer/node_modules/.package-lock.json'))) return;
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: here('peer'), stdio: 'inherit' });
}

const eachCampaign = (start) => Promise.all(Array.from({ length: CAMPAIGNS }, (_, index) => start(index)));

/** Every campaign plays at once, each waiting for one answer before it gives its next command. */
async function playRound({ server, campaigns }) {
  const before = await server.usage();
  const start = performance.now();
  let commands = 0;
  let bytes = 0;
  await Promise.all(
    campaigns.map(async (campaign) => {
      for (let move = 0; move < MOVES_IN_A_ROUND && performance.now() - start < LONGEST_ROUND_MS; move++) {
        const size = await campaign.play();
        bytes += size;
        commands++;
      }
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  const { cpuMs } = await server.usage();
  return {
    rate: commands / seconds,
    cpuMs: (cpuMs - before.cpuMs) / commands,
    kB: bytes / commands / 1000,
  };
}

async function race(recordings, warmap, floor, peer) {
  const { startMatch } = await import('./peer/client.js');
  const recordingFor = (index) => recordings[index % RECORDINGS];
  const player = (index) => foundCampaign(warmap, recordingFor(index));
  const appender = (index) => {
    const moves = recordingFor(index).moves.values();
    return { play: async () => sizeOf(await post(floor, `/${index}`, 'none', moves.next().value.body)) };
  };
  const matchOf = (game) => (index) => startMatch(peer, game, `${game} ${index}`);
  const runners = [
    { server: warmap, campaigns: await eachCampaign(player) },
    { server: floor, campaigns: await eachCampaign(appender) },
    { server: peer, campaigns: await eachCampaign(matchOf('comparable')) },
    { server: peer, campaigns: await eachCampaign(matchOf('bare')) },
  ];
  const rounds = runners.map(() => []);
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
    for (const [index, runner] of runners.entries()) rounds[index].push(await playRound(runner));
  return rounds.map((all) => all.slice(WARM_UP_ROUNDS));
}

export default async function throughput() {
  installPeer();
  const count = (WARM_UP_ROUNDS + ROUNDS) * MOVES_IN_A_ROUND;
  const recordings = Array.from({ length: RECORDINGS }, (_, seed) =>
    recordGame(endless(planetaryEmpires), { seed, from: UNDER_WAY, count }),
  );
  const peerServer = {
    script: here('peer/server.js'),
    argumentsFor: () => [JSON.stringify(recordings[0].view)],
  };
  const [ours, floors, peers, barePeers] = await withWarmap((warmap) =>
    withServer(FLOOR, (floor) => withServer(peerServer, (peer) => race(recordings, warmap, floor, peer))),
  );
  const against = (others) => median(ours.map(({ rate }, round) => rate / others[round].rate));
  const named = Object.entries({
    Warmap: ours,
    'The floor': floors,
    'boardgame.io': peers,
    'boardgame.io’s bare game': barePeers,
  });
  return [
    ...named.map(([name, rounds]) => row(name, median(rounds.map(({ rate }) => rate)), 'commands/s')),
    ...named.map(([name, rounds]) =>
      row(`${name}, server CPU for a command`, median(rounds.map(({ cpuMs }) => cpuMs)), 'ms'),
    ),
    ...named.map(([name, rounds]) => row(`${name}, an answer`, median(rounds.map(({ kB }) => kB)), 'kB')),
    row('Warmap against the floor', against(floors), '×'),
    atLeast(1, 'Warmap against boardgame.io', against(peers), '×'),
    row('Warmap against boardgame.io’s bare game', against(barePeers), '×'),
  ];
}
