import { readFileSync } from 'node:fs';

const { compileContract } = globalThis.requireShared('./compiled-contracts');

export const operationsIn = (document) =>
  Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method,
      parameters: operation.parameters ?? [],
    })),
  );

/** An OpenAPI document, to check values against. If `isClosed`, an object may hold no field that it lacks. */
export function readContract(file, { isClosed = false } = {}) {
  const { json, ajv } = compileContract(readFileSync(file, 'utf8'), isClosed);
  const document = JSON.parse(json);
  const operations = operationsIn(document);
  const literalFirst = operations
    .toSorted((a, b) => a.path.split('{').length - b.path.split('{').length)
    .map((operation) => [operation, new RegExp(`^${operation.path.replace(/{\w+}/g, '[^/]+')}/?(\\?|$)`)]);

  return {
    document,
    operations,
    operationAt: (method, url) =>
      literalFirst.find(([operation, pattern]) => operation.method === method && pattern.test(url))?.[0],
    /** Why a value does not fit the schema at a path in the document, or null. */
    misfit(path, value) {
      const pointer = path.map((part) => encodeURIComponent(String(part).replaceAll('/', '~1'))).join('/');
      const validate = ajv.getSchema(`contract#/${pointer}`);
      return validate(value)
        ? null
        : `${ajv.errorsText(validate.errors)} in ${JSON.stringify(value).slice(0, 2000)}`;
    },
  };
}
