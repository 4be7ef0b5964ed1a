import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../support/database';
import { ROOT } from '../../support/process';
import { succeed } from '../../support/working-copy';
import { DOCUMENT } from './generate';

const readJson = (folder, name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

/** A collection's requests, out of their folders. */
export const requestsIn = ({ item }) => item.flatMap((each) => (each.item ? requestsIn(each) : each));

/** The collection that Postman makes of the contract. `resolution` is where it takes values from: Schema, its default, or Example. */
export async function importContract(resolution = 'Example') {
  const folder = scratchFolder();
  const converter = join(ROOT, 'test/clients/node_modules/.bin/openapi2postmanv2');
  const options = ['-O', `parametersResolution=${resolution}`];
  await succeed(folder, converter, '-s', DOCUMENT, '-o', 'imported.json', ...options);
  return readJson(folder, 'imported.json');
}

/** Runs a collection with newman, whose own tests must pass, and gives each request's name and answer. */
export async function runCollection(collection, variables = {}) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'collection.json'), JSON.stringify(collection));
  await succeed(
    folder,
    join(ROOT, 'node_modules/.bin/newman'),
    ...'run collection.json --reporters cli,json --reporter-json-export run.json'.split(' '),
    ...Object.entries(variables).flatMap(([name, value]) => ['--env-var', `${name}=${value}`]),
  );
  return readJson(folder, 'run.json').run.executions.map(({ item, response }) => {
    const text = Buffer.from(response.stream?.data ?? []).toString();
    const isJson = response.header.some(({ key, value }) => key === 'Content-Type' && /[/+]json/.test(value));
    return { name: item.name, status: response.code, body: isJson ? JSON.parse(text) : text };
  });
}
