/** From the top down. A layer imports only from those below it. */
const LAYERS = ['cli', 'api', 'domain', 'store', 'solver', 'engine', 'platform', 'schema'];

const forbid = (name, comment, from, to, more) => ({ name, comment, severity: 'error', from, to, ...more });
const inside = (folders) => `^src/(${folders.join('|')})/`;

module.exports = {
  forbidden: [
    forbid(
      'outside-the-layers',
      'Every folder of src is a layer. A new resource belongs in src/api.',
      {},
      { path: '^src/[^/]+/', pathNot: inside(LAYERS) },
    ),
    ...LAYERS.slice(1).map((layer, index) =>
      forbid(
        `${layer}-imports-upward`,
        `Imports only go down: ${LAYERS.join(', ')}.`,
        { path: inside([layer]) },
        { path: `${inside(LAYERS.slice(0, index + 1))}|^src/[^/]+$` },
      ),
    ),
    forbid(
      'impure-import',
      'The engine and the solver use nothing of the platform, of Node, or of any package but TypeBox.',
      { path: inside(['engine', 'solver']) },
      { pathNot: [inside(['solver', 'engine', 'schema']), '/@sinclair/typebox/'] },
    ),
    forbid(
      'names-a-game',
      "Only the registry and a game's relatives import from its folder.",
      { pathNot: '^src/engine/rulesets/(registry\\.ts$|[^/]+/)' },
      { path: '^src/engine/rulesets/[^/]+/' },
    ),
    forbid(
      'folder-imports-its-parent',
      'What a folder shares with the files above it belongs in a folder beside it.',
      { path: '^(src/.+/)[^/]+/[^/]+$' },
      { path: '^$1[^/]+$' },
    ),
    forbid(
      'circle-of-folders',
      'No two folders import each other.',
      {},
      { circular: true },
      { scope: 'folder' },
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
