/** What each folder of src/ may import, besides itself. docs/architecture.md draws the same picture. */
const mayImport = {
  engine: [],
  geometry: [],
  rules: ['engine', 'geometry'],
  scripts: ['engine'],
  lists: ['engine'],
  forecast: ['engine'],
  store: ['engine'],
  maps: ['rules', 'engine', 'geometry'],
  server: ['store', 'lists', 'scripts', 'engine'],
  web: ['maps', 'server', 'forecast', 'lists', 'rules', 'engine', 'geometry'],
  cli: ['server', 'maps', 'store', 'forecast', 'lists', 'scripts', 'rules', 'engine'],
};

/** The one file of the browser's that runs rules. */
const FORECAST_WORKER = '^src/web/forecast/worker\\.ts$';

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, allowed]) => ({
      name: `imports-of-${folder}`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
    {
      name: 'the-browser-knows-no-rule',
      comment: 'Pages and pictures take types from the rules, and the words and limits that they share.',
      severity: 'error',
      from: { path: '^src/(web|maps)/', pathNot: FORECAST_WORKER },
      to: {
        path: '^src/(rules|engine|server|lists|forecast)/',
        pathNot: ['/(words|seat|limits)\\.ts$', '^src/forecast/(assumptions|crew|summary)\\.ts$'],
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'the-worker-stays-off-the-page',
      severity: 'error',
      from: {},
      to: { path: FORECAST_WORKER, dependencyTypesNot: ['type-only'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-broken-imports',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '^virtual:' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
