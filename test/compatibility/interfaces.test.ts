import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { entrySchema } from '../../src/campaign/entry-shapes.ts';
import { program } from '../../src/cli/program.ts';
import { ruleSets } from '../../src/games/index.ts';
import { openServer, scratch } from '../server/club.ts';
import { indented, outliner } from './outline.ts';

// If one of these fails, read docs/hosting/compatibility.md before running `npm run snapshots`.
const expectSnapshot = (name, blocks) =>
  expect(`${blocks.join('\n\n')}\n`).toMatchFileSnapshot(`snapshots/${name}.txt`);

const block = (title, lines) => [title, ...lines.map(indented)].join('\n');

test('the HTTP API is as promised', async () => {
  const { paths } = (await (await openServer()).get('/api/openapi.json')).body;
  const outline = outliner();
  const contents = (label, place, { content = {} }) =>
    Object.entries(content).map(
      ([type, { schema }]) => `${label} ${type}: ${outline(schema, `${place} ${label}`)}`,
    );

  const routes = Object.keys(paths)
    .sort()
    .flatMap((path) =>
      Object.entries(paths[path]).map(
        ([method, { security = [], parameters = [], requestBody = {}, responses }]) => {
          const route = `${method.toUpperCase()} ${path}`;
          const place = route.replace('/api/campaigns/{id}/', '');
          return block(route, [
            ...security.map((scheme) => `security: ${Object.keys(scheme)}`),
            ...parameters.map(
              ({ in: where, name, required, schema }) =>
                `${where} ${name}${required ? '' : '?'}: ${outline(schema, name)}`,
            ),
            ...contents('body', place, requestBody),
            ...Object.entries(responses).flatMap(([status, answer]) =>
              answer.content ? contents(status, place, answer) : [status],
            ),
          ]);
        },
      ),
    );
  await expectSnapshot('http-api', routes);
});

test('the log’s entries and events are as promised', async () => {
  const outline = outliner();
  const shapes = ruleSets.map((rules) => {
    const schema = z.toJSONSchema(entrySchema(rules), { io: 'input', unrepresentable: 'any' });
    return block(rules.id, [outline(schema, rules.id)]);
  });
  await expectSnapshot('log', shapes);
});

function usages(command, parents = []) {
  const names = [...parents, [command.name(), ...command.aliases()].join('|')];
  const terms = ({ argChoices, defaultValue, defaultValueDescription, envVar, mandatory }) =>
    Object.entries({
      choices: argChoices,
      default: defaultValueDescription ?? defaultValue,
      env: envVar,
      mandatory: mandatory || undefined,
    })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `  ${name}=${value}`)
      .join('');
  const lines = [
    ...command.registeredArguments.map((one) => {
      const name = `${one.name()}${one.variadic ? '...' : ''}`;
      return `${one.required ? `<${name}>` : `[${name}]`}${terms(one)}`;
    }),
    ...command.options.map((option) => `${option.flags}${terms(option)}`),
  ];
  return [block(names.join(' '), lines), ...command.commands.flatMap((inner) => usages(inner, names))];
}

test('the command and its flags are as promised', () => expectSnapshot('command', usages(program)));

test('the library’s exports and signatures are as promised', async () => {
  const folder = scratch();
  const compilerOptions = {
    module: 'nodenext',
    lib: ['es2023'],
    types: [],
    strict: true,
    skipLibCheck: true,
  };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: 'dist/index.d.ts',
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: ['dist/index.d.ts'] } },
      apiReport: {
        enabled: true,

        reportFolder: folder,
        reportTempFolder: folder,
      },
    },
  });
  // Its messages ask for documentation comments and release tags, which are no part of the promise.
  Extractor.invoke(config, { localBuild: true, messageCallback: (message) => (message.handled = true) });
  const [, report] = readFileSync(join(folder, 'warmap.api.md'), 'utf8').split(/```(?:ts)?/);
  const declarations = report.replace(/^ *\/\/.*\n/gm, '').replaceAll('    ', '  ');
  // Of these two, the docs show only a few members. The rest are the engine's own.
  const shown = /^ {2}(readonly )?(id|name|setup|latest)\b/;
  const promised = declarations.replace(
    /^(export interface (?:RuleSet|Campaign)\b.*)\n([^]*?)\n}/gm,
    (_, head, members) =>
      [head, ...members.split('\n').filter((member) => shown.test(member)), '}'].join('\n'),
  );
  await expectSnapshot('library', [promised.trim()]);
});
