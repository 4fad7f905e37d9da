/** The three parts of a game. Its art and screens draw what its rules decide. */
const GAME_ART = 'games/[^/]+/art/';
const GAME_SCREENS = 'games/[^/]+/screens/';
const GAME_RULES = 'games/(index\\.ts|[^/]+/(index\\.ts|rules/|packs/|bot/|vocabulary/))';

const CORE = ['util/', 'engine/', 'club/', 'campaign/'];
const PAGE = [...CORE, 'geometry/', 'art/', 'service/', 'http/', 'forecast/', 'imports/'];

/** What each part of src/ may import, besides itself. docs/architecture.md draws the same picture. */
const mayImport = {
  'util/': [],
  'geometry/': [],
  'engine/': ['util/'],
  'club/': ['util/', 'engine/'],
  'campaign/': ['util/', 'engine/', 'club/'],
  'imports/': CORE,
  'forecast/': CORE,
  'store/': CORE,
  'service/': [...CORE, 'store/', 'imports/'],
  'http/': [...CORE, 'service/', 'store/', 'imports/'],
  'art/': [...CORE, 'games/index\\.ts'],
  'web/': [...PAGE, 'games/index\\.ts'],
  'cli/': [...CORE, 'service/', 'http/', 'art/', 'store/', 'forecast/', 'imports/', 'games/index\\.ts'],
  [GAME_RULES]: ['util/', 'geometry/', 'engine/', 'campaign/view\\.ts'],
  [GAME_ART]: [...CORE, 'geometry/', 'art/', GAME_RULES],
  [GAME_SCREENS]: [...PAGE, 'web/', GAME_RULES, GAME_ART],
};

const anyOf = (parts) => `^src/(${parts.join('|')})`;

/** The one file of the browser's that runs rules. */
const FORECAST_WORKER = '^src/web/forecast/worker\\.ts$';

/** All that the page may load. From anywhere else it takes only types. */
const ON_THE_PAGE = [
  anyOf(['web/', 'art/', GAME_ART, GAME_SCREENS, 'util/', 'geometry/', 'forecast/client/']),
  '/vocabulary/',
];

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([part, allowed]) => ({
      name: `imports of ${part}`,
      severity: 'error',
      from: { path: anyOf([part]) },
      to: { path: '^src/', pathNot: anyOf([part, ...allowed]) },
    })),
    {
      name: 'no-game-borrows-from-another',
      severity: 'error',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/', pathNot: '^src/games/($1|shared)/' },
    },
    {
      name: 'the-browser-knows-no-rule',
      severity: 'error',
      from: { path: ON_THE_PAGE, pathNot: [FORECAST_WORKER, '^src/(art/bulletin|forecast/client)/'] },
      to: { path: '^src/', pathNot: ON_THE_PAGE, dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'what-loads-every-game-stays-off-the-page',
      severity: 'error',
      from: { pathNot: '^src/(cli|art/bulletin)/' },
      to: { path: [FORECAST_WORKER, '^src/art/bulletin/'], dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'the-service-knows-no-http',
      severity: 'error',
      from: { path: '^src/service/' },
      to: { path: 'fastify' },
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
