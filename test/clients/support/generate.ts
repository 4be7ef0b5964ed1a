import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../support/database';
import { ROOT, run } from '../../support/process';

/** The document to generate from. Name a released one to see what its clients get wrong. */
export const DOCUMENT = join(ROOT, process.env.TABA_TEST_CONTRACT ?? 'openapi.yaml');

const CLIENTS = join(ROOT, 'test/clients');
const MODULES = join(CLIENTS, 'node_modules');
const JACKSON = ['core', 'databind', 'annotations'].map((part) => `/usr/share/java/jackson-${part}.jar`);
const CLASS_PATH = [...JACKSON, 'classes'].join(':');

/** A scratch copy of one client's programs, and a way to run commands in it that must succeed. */
function workspace(name) {
  if (!existsSync(MODULES)) throw new Error('This test needs: npm ci --prefix test/clients --ignore-scripts');
  const folder = scratchFolder();
  cpSync(join(CLIENTS, name), folder, { recursive: true });
  symlinkSync(MODULES, join(folder, 'node_modules'));
  async function succeed(command, args, input?) {
    const { status, stdout, stderr } = await run(command, args, {
      cwd: folder,
      input: JSON.stringify(input),
    });
    if (status !== 0) throw new Error(`${command} failed: ${(stdout + stderr).slice(-4000)}`);
    return stdout;
  }
  const tool = (name, ...args) => succeed(join(MODULES, '.bin', name), args);
  const runScript = async (file, input) =>
    JSON.parse(await succeed(join(ROOT, 'node_modules/.bin/tsx'), [file], input));
  return { folder, succeed, tool, runScript };
}

/** Jackson reads none of the XML, validation and Swagger annotations, and Debian lacks some of their libraries. */
function keepOnlyJacksonAnnotations(file) {
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/@(javax|io\.swagger)\.[\w.]+(\(("(\\.|[^"\\])*"|[^")])*\))?/g, ''),
  );
}

export async function javaClient() {
  const { folder, succeed, tool } = workspace('java');
  writeFileSync(join(folder, 'config.json'), JSON.stringify({ package: 'taba' }));
  const generator = '@openapi-generator-plus/java-cxf-client-generator';
  await tool('ogplus', '-c', 'config.json', '-g', generator, '-o', 'generated', DOCUMENT);
  const modelFolder = join(folder, 'generated/taba/model');
  const models = readdirSync(modelFolder).map((name) => join(modelFolder, name));
  models.forEach(keepOnlyJacksonAnnotations);
  const compile = (...files) =>
    succeed('javac', ['-encoding', 'UTF-8', '-cp', CLASS_PATH, '-d', 'classes', ...files]);
  await compile('Json.java', ...models);

  async function runClass(name, input?) {
    await compile(`${name}.java`);
    return JSON.parse(await succeed('java', ['-cp', CLASS_PATH, name], input));
  }
  // Only the models are compiled, so the operations are checked by their source.
  const operationsSource = readdirSync(join(folder, 'generated'), { recursive: true })
    .filter((name) => /PlayersApi\w*\.java$/.test(name))
    .map((name) => readFileSync(join(folder, 'generated', name), 'utf8'))
    .join('');
  return {
    roundTrip: (samples) => runClass('RoundTrip', samples),
    requests: () => runClass('Requests'),
    operationsSource,
  };
}

export async function zodClient() {
  const { tool, runScript } = workspace('zod');
  await tool('openapi-zod-client', DOCUMENT, '--export-schemas', '-o', 'generated.ts');
  return {
    roundTrip: (samples) => runScript('round-trip.ts', samples),
    play: (game) => runScript('play.ts', game),
    actAs: (players) => runScript('act-as.ts', players),
  };
}

export async function heyApiClient() {
  const { tool, runScript } = workspace('hey-api');
  await tool('openapi-ts', '-i', DOCUMENT, '-o', './generated');
  const flags = '--strict --noEmit --skipLibCheck --target es2022 --module preserve --types node'.split(' ');
  const typeRoots = ['--typeRoots', join(ROOT, 'node_modules/@types')];
  return {
    compile: () => tool('tsc', ...flags, ...typeRoots, 'narrowing.ts', 'play.ts', 'act-as.ts'),
    play: (game) => runScript('play.ts', game),
    actAs: (players) => runScript('act-as.ts', players),
  };
}
