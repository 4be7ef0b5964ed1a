/** The folders of src, from the top down. Each imports only from those in the rows below its own. */
const ORDER = [
  'cli',
  'app',
  'admin',
  'pictures',
  'analysis|records',
  'moves',
  'events',
  'ratings|matchmaking',
  'games',
  'players',
  'rulesets',
  'solver',
  'engine',
  'platform',
];

const forbid = (name, comment, from, to, more) => ({ name, comment, severity: 'error', from, to, ...more });
const inside = (folders) => `^src/(${folders.join('|')})/`;

module.exports = {
  forbidden: [
    ...ORDER.slice(1).map((row, index) =>
      forbid(
        'imports-upward',
        `Imports only go down: ${ORDER.join(', ')}. Give a new folder its place in this order before others use it.`,
        { path: inside([row]) },
        {
          path: '^src/',
          pathNot: [
            '^src/$1/',
            inside(ORDER.slice(index + 2)),
            ...(row === 'app' ? ['^src/app\\.module'] : []),
          ],
        },
      ),
    ),
    forbid(
      'impure-import',
      'The engine and the solver use nothing of Node, of any package but TypeBox, or of the platform but its schema helpers.',
      { path: inside(['engine', 'solver']) },
      { pathNot: [inside(['solver', 'engine', 'platform/schema']), '/@sinclair/typebox/'] },
    ),
    forbid(
      'controller-uses-repository',
      'A controller calls services, and they call repositories.',
      { path: '\\.controller\\.ts$' },
      { path: ['\\.repository\\.ts$', '/typeorm/'] },
    ),
    forbid(
      'names-a-game',
      "Only the registry and a game's relatives import from its folder.",
      { pathNot: '^src/engine/rulesets/(registry\\.ts$|[^/]+/)' },
      { path: '^src/engine/rulesets/[^/]+/' },
    ),
    forbid('circle-of-files', 'No two files import each other.', {}, { circular: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.spec\\.ts$' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['require', 'node', 'types'] },
  },
};
