/* global AbortSignal, fetch */
/** Uses each part of an installed Warmap that needs a file or a dependency of its own. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import console from 'node:console';
import { once } from 'node:events';
import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const HOST_TOKEN = 'the-host-token-of-the-install-check';
const PATIENCE_MS = 300_000;

const SCRIPT = {
  name: 'Sample campaign',
  rules: 'planetary-empires',
  players: [
    { id: 'red', army: 'eldar' },
    { id: 'blue', army: 'orks' },
  ],
  steps: [
    { by: 'organiser', do: 'generate-map' },
    { by: 'organiser', do: 'start-draft' },
    { by: 'organiser', do: 'deal-tiles' },
    { by: 'organiser', do: 'arrange', players: ['red', 'blue'], points: 1000 },
    { by: 'organiser', do: 'report', battle: 'b1', winner: 'red' },
  ],
};

/** A name that the bundler gave, wherever a page, a script or a style sheet mentions it. */
const ASSET = /[\w.-]+-[\w-]{8}\.(?:js|css|woff2?)\b/g;

const held = (what) => console.log(`  ok  ${what}`);

function output(cwd, command, ...args) {
  const options = { cwd, timeout: PATIENCE_MS, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] };
  return execFileSync(command, args, options);
}

async function ask(url, token, body) {
  const response = await fetch(url, {
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (!response.ok) assert.fail(`${url} answered ${response.status}: ${await response.text()}`);
  return response;
}

async function originOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [, origin] = /running at (\S+)/.exec(line) ?? [];
    if (origin) return origin;
  }
  assert.fail('warmap serve stopped before it listened.');
}

async function usePage(origin, id) {
  const page = await (await ask(`${origin}/c/${id}`)).text();
  const assets = new Set(page.match(ASSET));
  // A set's loop also visits what is added on the way.
  for (const name of assets) {
    const text = await (await ask(`${origin}/assets/${name}`)).text();
    for (const mentioned of text.match(ASSET) ?? []) assets.add(mentioned);
  }
  for (const kind of ['.js', '.css', '.woff2'])
    assert(
      [...assets].some((name) => name.endsWith(kind)),
      `The page leads to no ${kind} file.`,
    );
  assert.match(await (await ask(`${origin}/icon.svg`)).text(), /<svg/);
  held(`the page, and the ${assets.size} assets that it leads to`);
}

async function useCampaign(origin) {
  const { id, tokens } = await (await ask(`${origin}/api/campaigns`, HOST_TOKEN, SCRIPT)).json();
  const api = `${origin}/api/campaigns/${id}`;
  const view = await (await ask(`${api}/commands`, tokens.organiser, { do: 'publish-bulletin' })).json();
  assert.equal(view.name, SCRIPT.name);
  held('a campaign is stored, and takes a command');

  const latest = `${api}/bulletins/${view.club.bulletins.count}`;
  const { bulletin } = await (await ask(latest, tokens.players.red)).json();
  const picture = await ask(`${origin}/api/pictures/${basename(bulletin.picture, '.png')}.png`);
  assert.equal((await picture.text()).slice(1, 4), 'PNG');
  held('a bulletin is drawn as a PNG');
  return id;
}

async function useServer({ command, cwd }) {
  const server = spawn(command, ['serve', '--port', '0'], {
    cwd,
    env: { PATH: process.env.PATH, WARMAP_HOST_TOKEN: HOST_TOKEN },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: PATIENCE_MS,
  });
  const exited = once(server, 'exit');
  try {
    const origin = await originOf(server);
    await usePage(origin, await useCampaign(origin));
  } finally {
    server.kill('SIGTERM');
  }
  assert.deepEqual(await exited, [0, null]);
  assert(readdirSync(join(cwd, 'warmap-data')).includes('warmap.sqlite'));
  held('it stops on a signal, and its data is in the working directory');
}

function useForecast({ command, cwd }) {
  const flags = ['--rules', SCRIPT.rules, '--players', '4', '--runs', '4', '--workers', '2', '--json'];
  const { runs, stuck } = JSON.parse(output(cwd, command, 'forecast', ...flags));
  assert.deepEqual({ runs, stuck }, { runs: 4, stuck: 0 });
  held('a forecast runs on worker threads');
}

/** A command loads its modules when it is run, so a missing dependency could otherwise wait for its first user. */
function useEveryCommand({ project }) {
  const cli = join(project, 'node_modules/warmap/dist/cli');
  const modules = readdirSync(cli, { recursive: true })
    .filter((file) => file.endsWith('.js') && file !== 'main.js')
    .map((file) => `import ${JSON.stringify(pathToFileURL(join(cli, file)))};`);
  output(project, process.execPath, '--input-type=module', '--eval', modules.join('\n'));
  held(`the ${modules.length} modules of the command load`);
}

function useLibrary({ project }) {
  copyFileSync(join(import.meta.dirname, 'library-user.mts'), join(project, 'library-user.mts'));
  // With skipLibCheck off, a declaration that needs a package of types which was not installed is an error.
  const compilerOptions = { strict: true, module: 'nodenext', types: [], skipLibCheck: false };
  const config = { compilerOptions, files: ['library-user.mts'] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(config));
  execFileSync(process.execPath, [TSC], { cwd: project, stdio: 'inherit' });
  assert.equal(output(project, process.execPath, 'library-user.mjs'), 'Sample campaign\n');
  held('the library compiles with its types, and runs');
}

/** `command` is run in `cwd`, which is empty. `project` is a directory that can import the package. */
export async function use(installed) {
  await useServer(installed);
  useForecast(installed);
  useEveryCommand(installed);
  useLibrary(installed);
}
