/** Installs Warmap in each way that docs/hosting.md gives, outside the checkout, and uses what was installed. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import console from 'node:console';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { use } from './use.js';

const CHECKOUT = resolve(import.meta.dirname, '../..');

// `npm run` puts the checkout's tools on PATH, where they would hide one that the package forgot to depend on.
const PATH = process.env.PATH.split(delimiter)
  .filter((directory) => !directory.endsWith(join('node_modules', '.bin')))
  .join(delimiter);

function run(cwd, command, ...args) {
  console.log(`  $ ${command} ${args.join(' ')}`);
  const options = { cwd, env: { ...process.env, PATH }, stdio: ['ignore', 'pipe', 'inherit'] };
  return String(execFileSync(command, args, options)).trim();
}

/** Each installs into an empty directory. It returns the command, and a directory that can import the library. */
const WAYS = {
  tarball(directory) {
    const printed = run(CHECKOUT, 'npm', 'pack', '--silent', '--pack-destination', directory);
    const tarball = join(directory, printed.split('\n').at(-1));
    const flags = ['--global', '--prefix', directory, '--allow-scripts=better-sqlite3'];
    run(directory, 'npm', 'install', ...flags, tarball);
    return { command: join(directory, 'bin/warmap'), project: join(directory, 'lib') };
  },

  git(directory) {
    const url = `git+${pathToFileURL(CHECKOUT)}`;
    const manifest = { private: true, allowScripts: { 'better-sqlite3': true, [url]: true } };
    writeFileSync(join(directory, 'package.json'), JSON.stringify(manifest));
    const commit = run(CHECKOUT, 'git', 'rev-parse', 'HEAD');
    // Strictness fails on a dependency with an install script that the docs do not tell a host to approve.
    run(directory, 'npm', 'install', '--strict-allow-scripts', `${url}#${commit}`);
    return { command: join(directory, 'node_modules/.bin/warmap'), project: directory };
  },
};

const asked = process.argv.slice(2);
for (const way of asked) assert(Object.hasOwn(WAYS, way), `Ask for ${Object.keys(WAYS).join(' or ')}.`);

for (const way of asked.length > 0 ? asked : Object.keys(WAYS)) {
  const directory = mkdtempSync(join(tmpdir(), `warmap-${way}-`));
  console.log(`Installing from ${way} in ${directory}, which is kept if anything fails.`);
  const installed = WAYS[way](directory);
  const elsewhere = join(directory, 'club');
  mkdirSync(elsewhere);
  await use({ ...installed, cwd: elsewhere });
  rmSync(directory, { recursive: true });
}
