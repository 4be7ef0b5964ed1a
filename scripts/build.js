// Compiles the service and its web page into dist/, and the client library and the element into client/dist/. It
// remembers which sources they came from.
const { spawnSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const {
  appendFileSync,
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} = require('node:fs');
const { basename, join } = require('node:path');

const root = join(__dirname, '..');
const STAMP = join('dist', '.sources');
const stamp = join(root, STAMP);
const SOURCES = [
  'src',
  'migrations',
  'web',
  'client/src',
  'client/tsconfig.json',
  'openapi.yaml',
  'nest-cli.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'package-lock.json',
];
const CLIENT_TYPES = join('client', 'src', 'generated.ts');
const CLIENT_BANNER = '/*! taba-client. Includes eventsource-parser, (c) Espen Hovlandsdal, MIT licence. */';
const ELEMENT_BANNER =
  '/*! <taba-game>. Includes Preact, (c) Jason Miller, eventsource-parser, (c) Espen Hovlandsdal, and parts of FormatJS, ' +
  'under the MIT licence; intl-messageformat, (c) Oath Inc., under the BSD 3-Clause licence; and tslib, (c) Microsoft. */';

const filesIn = (path) =>
  statSync(join(root, path)).isDirectory()
    ? readdirSync(join(root, path))
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/** Of the sources and of dist/ itself, which Nest's watcher writes to as well. */
function fingerprint() {
  const hash = createHash('sha256');
  for (const file of [...SOURCES, 'dist']
    .flatMap(filesIn)
    .filter((file) => !file.endsWith('.spec.ts') && file !== CLIENT_TYPES && file !== STAMP)) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

const isBuilt = () => existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint();

function run(script, ...args) {
  const { status } = spawnSync(process.execPath, [script, ...args], { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const bundle = (options) =>
  require('esbuild').buildSync({
    absWorkingDir: root,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    ...options,
  });

/** The operations that take an `Idempotency-Key`, such as "POST /v1/games". The client may retry these. */
function keyedOperations() {
  const { paths } = require('yaml').parse(readFileSync(join(root, 'openapi.yaml'), 'utf8'));
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations)
      .filter(([, { parameters = [] }]) => parameters.some(({ name }) => name === 'Idempotency-Key'))
      .map(([method]) => `${method.toUpperCase()} ${path}`),
  );
}

function buildClient() {
  run(
    'node_modules/openapi-typescript/bin/cli.js',
    'openapi.yaml',
    '--default-non-nullable=false',
    '-o',
    CLIENT_TYPES,
  );
  appendFileSync(
    join(root, CLIENT_TYPES),
    `export const KEYED_OPERATIONS = ${JSON.stringify(keyedOperations())};\n`,
  );
  // This only writes the declarations. `npm run lint` checks the types.
  run('node_modules/typescript/bin/tsc', '-p', 'client', '--noCheck');
  const library = { entryPoints: ['client/src/index.ts'], banner: { js: CLIENT_BANNER } };
  bundle({ ...library, outfile: 'client/dist/index.js' });
  bundle({ ...library, outfile: 'dist/client.js', minify: true });
}

/** The messages that the element must be able to show while the server is away, by language. */
function bundledNotices() {
  const folder = join(root, 'src/engine/languages');
  const noticesIn = (file) =>
    Object.entries(JSON.parse(readFileSync(join(folder, file), 'utf8'))).filter(([key]) =>
      key.startsWith('element.notice.'),
    );
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  const notices = files.map((file) => [basename(file, '.json'), Object.fromEntries(noticesIn(file))]);
  return Object.fromEntries(notices);
}

/** What the element carries inside its script. */
function elementConstants() {
  const [styles] = bundle({
    entryPoints: ['web/element/element.css'],
    minify: true,
    write: false,
  }).outputFiles;
  return {
    define: { BUNDLED_NOTICES: JSON.stringify(bundledNotices()), STYLES: JSON.stringify(styles.text) },
  };
}

function buildElement() {
  const element = { ...elementConstants(), banner: { js: ELEMENT_BANNER }, minify: true };
  bundle({ ...element, entryPoints: ['web/element/embed.ts'], outfile: 'dist/embed.js' });
  bundle({
    ...element,
    entryPoints: ['web/element/index.ts'],
    outfile: 'client/dist/element.js',
    external: ['taba-client'],
  });
  // That file holds only types, so it is its own declaration.
  copyFileSync(join(root, 'web/element/public.ts'), join(root, 'client/dist/element.d.ts'));
}

function buildPage() {
  const entryPoints = ['web/index.html', 'web/main.tsx', 'web/style.css', 'web/docs/swagger.ts'];
  bundle({
    ...elementConstants(),
    entryPoints,
    outdir: 'dist/web',
    loader: { '.html': 'copy' },
    minify: true,
  });
}

function build() {
  console.error('Building...');
  for (const folder of ['dist', 'client/dist']) rmSync(join(root, folder), { recursive: true, force: true });
  run('node_modules/@nestjs/cli/bin/nest.js', 'build', '--path', 'tsconfig.build.json');
  run('scripts/pack-empty-cluster.js');
  buildClient();
  buildElement();
  buildPage();
  chmodSync(join(root, 'dist/src/main.js'), 0o755);
  writeFileSync(stamp, fingerprint());
}

module.exports = { build, buildClient, buildElement, buildPage, isBuilt };
