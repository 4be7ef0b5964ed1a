// Preloaded into the service, which spends much of its start finding, reading and compiling modules. The process
// that global-setup.ts runs saves that work in a file, and every later one in the same test run reuses it.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { dirname, join } = require('node:path');
const { deserialize, serialize } = require('node:v8');
const { Script } = require('node:vm');

/** A Script can neither be an ES module nor import one. */
const NOT_A_SCRIPT = /\bimport\(|^(import|export)\b|^#!/m;

const file = join(process.env.TABA_TEST_SCRATCH, 'modules');
const isSaving = !existsSync(file);
const { paths, modules } = isSaving ? { paths: {}, modules: {} } : deserialize(readFileSync(file));

const resolve = Module._resolveFilename;
Module._resolveFilename = (request, parent, isMain, options) =>
  options || !parent
    ? resolve.call(Module, request, parent, isMain, options)
    : (paths[`${parent.path} ${request}`] ??= resolve.call(Module, request, parent, isMain));

const load = Module._extensions['.js'];
Module._extensions['.js'] = (module, filename) => {
  if (isSaving) {
    const text = readFileSync(filename, 'utf8');
    if (!NOT_A_SCRIPT.test(text)) modules[filename] = { source: Buffer.from(Module.wrap(text)) };
  }
  const saved = modules[filename];
  if (!saved) return load(module, filename);
  const script = new Script(String(saved.source), { filename, cachedData: saved.code });
  if (isSaving) saved.script = script;
  const { exports } = module;
  script
    .runInThisContext()
    .call(exports, exports, Module.createRequire(filename), module, filename, dirname(filename));
};

// At the exit, the code includes every function that has run.
if (isSaving)
  process.on('exit', () => {
    for (const [filename, { source, script }] of Object.entries(modules))
      modules[filename] = { source, code: script.createCachedData() };
    writeFileSync(file, serialize({ paths, modules }));
  });
