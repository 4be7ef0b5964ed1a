// Sends requests by operation id, and keeps the answers that are to be shown.
//
//   const game = await show('createGame', 'Against a bot', { as: amira, body: { ruleset: 'hyena' } });
//   await refuse('joinGame', 'already-seated', { as: amira, id: game.id });
const Ajv = require('ajv/dist/2020');
const addFormats = require('ajv-formats');
const { setTimeout: sleep } = require('node:timers/promises');
const { Examples } = require('./examples');
const { send } = require('./send');

/** How far the service's clock moves with each write. Seconds would look to it like outages. */
const TICK_MS = 10;
const [POLLS, POLL_MS] = [300, 100];

/**
 * @typedef {object} Request
 * @property {{ token: string }} [as] Who sends it.
 * @property {string} [id] The path's `{id}`. Its other parts go in `path`.
 * @property {object} [path]
 * @property {object} [query]
 * @property {object} [headers]
 * @property {object | string} [body]
 * @property {string} [example] The name of one of the operation's request examples, to send as the body.
 * @property {string} [name] The answer's name as an example. By default it is named after the operation.
 * @property {string} [fault] An error that preload.js is to bring about.
 * @property {(body) => boolean} [until] Read again until this holds, for what the service does in the background.
 * @property {(body) => boolean} [when] Show the answer only if this holds.
 * @property {(body) => unknown} [shorten] Cuts a long answer down. The example then says that it is an excerpt.
 */

class Recorder {
  #calls = new Map();
  #elapsed = 0;

  static async on(service) {
    const step = { label: 'contract', elapsed: 0 };
    return new Recorder(service, (await send(service, { method: 'GET', url: '/openapi.json', step })).body);
  }

  constructor(service, contract) {
    this.service = service;
    this.routes = Object.entries(contract.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ parameters: [], ...operation, path, method })),
    );
    this.ajv = addFormats(new Ajv({ strict: false, validateSchema: false })).addSchema(contract, 'contract');
    this.examples = new Examples(this.routes);
  }

  /** Sends a request that must succeed, and gives the body of its answer. */
  call = async (operationId, request = {}) => (await this.#exchange(operationId, request)).body;

  /** The same, and keeps the answer as an example. */
  show = async (operationId, summary, request = {}) => {
    const { operation, sent, status, type, body } = await this.#exchange(operationId, request);
    if (request.when?.(body) === false) return body;
    const value = request.shorten ? request.shorten(body) : body;
    this.#checkFit(operation, status, type, value);
    this.examples.add(
      operationId,
      status,
      { summary, description: describe(sent, request), value },
      request.name,
    );
    return body;
  };

  /** Sends a request that must be refused with this code, and keeps the problem, unless the operation has that one. */
  refuse = async (operationId, code, request = {}) => {
    if (this.examples.hasRefusal(operationId, code)) return;
    try {
      const { operation, status, type, body } = await this.#exchange(operationId, {
        ...request,
        refused: code,
      });
      this.#checkFit(operation, status, type, body);
      this.examples.addRefusal(operationId, body);
    } catch (error) {
      // No later request depends on a refusal, so one run can report them all, as long as the service answers.
      if (error.code) throw error;
      console.error(error.message);
      process.exitCode = 1;
    }
  };

  /** The examples, with usual ports in place of this run's. */
  finish() {
    return JSON.parse(
      JSON.stringify(this.examples.complete())
        .replaceAll(this.service.url, 'http://127.0.0.1:3000')
        .replaceAll(this.service.peerUrl, 'http://127.0.0.1:4000'),
    );
  }

  async #exchange(operationId, request) {
    const operation = this.routes.find((each) => each.operationId === operationId);
    if (!operation) throw new Error(`The contract has no operation ${operationId}`);
    const sent = { ...httpRequest(operation, request), step: this.#nextStep(operation, request) };
    for (let poll = 0; poll < POLLS; poll++) {
      const answer = await send(this.service, sent);
      if ((answer.status < 400 ? undefined : answer.body.code) !== request.refused)
        throw new Error(
          `${sent.method} ${sent.url} was to give ${request.refused ?? 'a success'}, but gave ${answer.status} ${JSON.stringify(answer.body).slice(0, 500)}`,
        );
      if (request.until?.(answer.body) !== false) return { operation, sent, ...answer };
      await sleep(POLL_MS);
    }
    throw new Error(`${sent.url} never met its "until"`);
  }

  /** What preload.js needs to know of this request. */
  #nextStep({ operationId, method }, { refused, fault }) {
    const name = [operationId, refused].join();
    this.#calls.set(name, (this.#calls.get(name) ?? 0) + 1);
    if (method !== 'get' && !refused) this.#elapsed += TICK_MS;
    return { label: `${name} ${this.#calls.get(name)}`, elapsed: this.#elapsed, fault };
  }

  #checkFit({ operationId, path, method }, status, type, value) {
    const place = ['paths', path, method, 'responses', status, 'content', type, 'schema'];
    const pointer = place.map((part) => encodeURIComponent(String(part).replaceAll('/', '~1'))).join('/');
    const fits = this.ajv.getSchema(`contract#/${pointer}`);
    if (!fits) throw new Error(`The contract of ${operationId} has no answer ${status} ${type}`);
    if (!fits(value))
      throw new Error(`${operationId} ${status} does not fit: ${this.ajv.errorsText(fits.errors)}`);
  }
}

function httpRequest(operation, { as, id, path, query, headers, body, example }) {
  const parts = { id, ...path };
  const search = new URLSearchParams(query).toString();
  const content = example ? operation.requestBody.content['application/json'].examples[example].value : body;
  return {
    method: operation.method.toUpperCase(),
    url: operation.path.replace(/{(\w+)}/g, (_match, name) => parts[name]) + (search && `?${search}`),
    headers: { ...(as && { Authorization: `Bearer ${as.token}` }), ...headers },
    body: typeof content === 'object' ? JSON.stringify(content) : content,
  };
}

/** Says which request the example answers. A body too long to read is left out. */
function describe({ method, url, body }, { shorten }) {
  const withBody = body?.length < 200 ? ` with \`${body}\`` : '';
  return `${shorten ? 'An excerpt from the' : 'The'} answer to \`${method} ${url}\`${withBody}.`;
}

module.exports = { Recorder };
