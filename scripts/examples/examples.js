const { isDeepStrictEqual } = require('node:util');

/** The error codes that an answer's description lists. */
const codesIn = ({ description }) => [...description.matchAll(/^`([\w-]+)`:/gm)].map(([, code]) => code);

const isSameProblem = (a, b) => isDeepStrictEqual({ ...a, requestId: '' }, { ...b, requestId: '' });

/** The recorded examples, each under a name, and the answers that they belong to. */
class Examples {
  #named = {};
  /** By "operation status", the names of its successes; by "operation code", the name of that refusal. */
  #uses = new Map();

  constructor(routes) {
    this.routes = routes;
  }

  /** An example is named after its operation or its error code. From the second on, they are numbered. */
  #newName(stem) {
    const taken = Object.keys(this.#named).filter((name) => name.split('.')[0] === stem).length;
    return taken === 0 ? stem : `${stem}.${taken + 1}`;
  }

  add(operationId, status, example, name = this.#newName(operationId)) {
    this.#named[name] = example;
    this.#uses.set(`${operationId} ${status}`, [...(this.#uses.get(`${operationId} ${status}`) ?? []), name]);
  }

  hasRefusal(operationId, code) {
    return this.#uses.has(`${operationId} ${code}`);
  }

  /** Operations that are refused in the same words share one. */
  addRefusal(operationId, problem) {
    const { code } = problem;
    const name =
      Object.keys(this.#named).find((known) => isSameProblem(this.#named[known].value, problem)) ??
      this.#newName(code);
    this.#named[name] ??= { summary: code, value: problem };
    this.#uses.set(`${operationId} ${code}`, name);
  }

  /** The examples, and their names by operation and status. It throws if an answer has none. */
  complete() {
    const missing = [];
    const namesFor = (operationId, status, answer) => {
      // Where an operation was not itself refused with a code, it shows the first that was.
      const names =
        status < 400
          ? (this.#uses.get(`${operationId} ${status}`) ?? [])
          : codesIn(answer).map((code) => this.#uses.get(`${operationId} ${code}`) ?? code);
      if (names.length === 0) missing.push(`show('${operationId}', ...), answered with ${status}`);
      for (const code of names.filter((name) => !(name in this.#named)))
        missing.push(`refuse('${operationId}', '${code}', ...)`);
      return names;
    };
    const answers = this.routes.map(({ operationId, responses }) => [
      operationId,
      Object.fromEntries(
        Object.entries(responses)
          .filter(([, answer]) => answer.content)
          .map(([status, answer]) => [status, namesFor(operationId, status, answer)]),
      ),
    ]);
    if (missing.length > 0)
      throw new Error(`Some answers have no example. Add to scripts/examples:\n  ${missing.join('\n  ')}`);
    const sorted = Object.entries(this.#named).sort(([a], [b]) =>
      a.localeCompare(b, 'en', { numeric: true }),
    );
    return { answers: Object.fromEntries(answers), examples: Object.fromEntries(sorted) };
  }
}

module.exports = { codesIn, Examples };
