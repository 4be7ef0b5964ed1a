// Preloaded into the service while examples are recorded, so that two runs give the same answers.
//
// Time and chance are fixed at their source, and not rewritten in the answers afterwards. So a commitment is still
// the hash of its seed, a cursor still names its item, and a record still verifies.
const crypto = require('node:crypto');
const { subscribe } = require('node:diagnostics_channel');
const { Client } = require('pg');
const { RateLimiterMemory } = require('rate-limiter-flexible');

const START = Date.parse('2026-12-01T12:00:00Z');

/** What the recorder sent with its latest request, in the header `Example-Step`. */
let step = { label: 'start', elapsed: 0, fault: undefined };
subscribe('http.server.request.start', ({ request }) => (step = JSON.parse(request.headers['example-step'])));

Date.now = () => START + step.elapsed;
globalThis.Date = new Proxy(Date, {
  construct: (Real, args, Kind) => Reflect.construct(Real, args.length > 0 ? args : [Date.now()], Kind),
});
performance.now = () => step.elapsed;

// Each request draws from a sequence of its own, so adding an example changes no other example's ids or dice.
const draws = new Map();

crypto.randomBytes = (size) => {
  draws.set(step.label, (draws.get(step.label) ?? 0) + 1);
  return crypto
    .createHash('shake256', { outputLength: size })
    .update(`${step.label} ${draws.get(step.label)}`)
    .digest();
};

crypto.randomUUID = () =>
  crypto
    .randomBytes(15)
    .toString('hex')
    .replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-a$4-');

// No single request can cause the last three errors, so the recorder asks for the fault that lies behind each.
const FAILING_SQL = {
  internal: 'SELECT 1 / 0',
  unavailable: "DO $$ BEGIN RAISE SQLSTATE '57P03'; END $$",
};

const { query } = Client.prototype;
Client.prototype.query = function (...args) {
  const sql = FAILING_SQL[step.fault];
  return query.apply(this, sql ? [sql, args.find((arg) => typeof arg === 'function')] : args);
};

const { consume } = RateLimiterMemory.prototype;
RateLimiterMemory.prototype.consume = function (key, ...rest) {
  return step.fault === 'rate-limited'
    ? consume.call(this, 'a flood', this.points + 1)
    : consume.call(this, key, ...rest);
};
