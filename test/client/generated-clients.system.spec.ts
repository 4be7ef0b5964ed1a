import { heyApiClient, javaClient, DOCUMENT, zodClient } from '../clients/support/generate';
import { collectSamples, unusualGame } from '../clients/support/samples';
import { contract } from '../support/contract';
import { readContract } from '../support/openapi';
import { ADMIN_KEY, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';

const { schemas } = readContract(DOCUMENT).document.components;
const RECORD = 'GameRecord' in schemas ? 'GameRecord' : 'Record';

let amira, rulesets, samples;

beforeAll(async () => {
  const { api } = await startServer({ env: WITH_OPERATOR });
  amira = await api.newPlayer();
  rulesets = await api.all('/v1/rulesets');
  samples = await collectSamples(amira, RECORD);
});

const inOrder = (json) =>
  JSON.stringify(json, (_key, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** For each schema whose samples a client refuses or alters: how many, and the first. */
async function damageBy(client) {
  const results = await client.roundTrip(samples);
  const outcomes = samples.map((sample, index) => ({ ...sample, result: results[index] }));
  return [...new Set(samples.map(({ schema }) => schema))].flatMap((name) => {
    const all = outcomes.filter(({ schema }) => schema === name);
    const bad = all.filter(({ value, result }) => inOrder(result.value) !== inOrder(value));
    if (bad.length === 0) return [];
    const [before, after] = [bad[0].value, bad[0].result].map((json) => inOrder(json).slice(0, 500));
    const refused = bad.filter(({ result }) => result.error).length;
    return `${name}: ${refused} refused and ${bad.length - refused} altered of ${all.length}, such as ${before}, which became ${after}`;
  });
}

async function expectEveryRulesetPlayedBy(client) {
  for (const request of rulesets.map(unusualGame)) {
    const game = await client.play({
      url: amira.url,
      token: amira.token,
      request: { ...request, color: ['white'] },
    });
    expect(game).toMatchObject({ ruleset: request.ruleset, options: request.options, status: 'finished' });
    expect(game.seats[0].color).toBe('white');
    expect(game).toEqual(await amira.game(game));
  }
}

async function expectToActAsEachPlayer(client) {
  const ids = [amira.id, (await amira.newPlayer('Badr')).id];
  expect(await client.actAs({ url: amira.url, key: ADMIN_KEY, ids })).toEqual(ids);
}

it('the samples hold every type of entry, and a refusal that lists moves', () => {
  const valuesOf = (name) => samples.filter(({ schema }) => schema === name).map(({ value }) => value);
  expect(new Set(valuesOf('Entry').map(({ type }) => type))).toEqual(
    new Set(Object.keys(contract.components.schemas.Entry.discriminator.mapping)),
  );
  expect(valuesOf('Problem')[0].legalMoves).not.toHaveLength(0);
});

describe("openapi-generator-plus's Java models", () => {
  let java;
  beforeAll(async () => (java = await javaClient()));

  it('read and write real games, entries, records and requests without loss', async () => {
    expect(await damageBy(java)).toEqual([]);
  });

  it('come with operations that take the player to act as', () => {
    expect(java.operationsSource).toContain('createPlayer(java.util.UUID tabaPlayer, ');
  });

  it('build requests that the service takes', async () => {
    const requests = await java.requests();
    const game = await amira.createGame(requests.create);
    expect(game).toMatchObject({
      options: { trackLength: 20, firstSeat: 1 },
      seats: [{ color: 'green' }, { color: 'white' }],
    });
    expect((await amira.createGame(requests.createInOneColor)).seats[0].color).toBe('black');
    const [thrown] = (await amira.move(game, requests.throw)).moves;
    expect(thrown).toMatchObject({ type: 'throw', nonce: 'java', until: 'choice' });
    expect((await amira.move(game, requests.resign)).moves[0]).toMatchObject({ type: 'resign', seat: 0 });
    expect(requests.advance).toEqual({ type: 'advance', from: 3, expectedSeq: 9 });
    expect(requests.sentBack).toEqual({ type: 'advance', from: 3, to: 7, cost: 2 });
  });
});

describe('openapi-zod-client', () => {
  let zod;
  beforeAll(async () => (zod = await zodClient()));

  it('keeps every field that it parses, and adds none', async () => {
    expect(await damageBy(zod)).toEqual([]);
  });

  it('plays every ruleset with the options asked for', () => expectEveryRulesetPlayedBy(zod));

  it('acts as a different player on each call', () => expectToActAsEachPlayer(zod));
});

describe('@hey-api/openapi-ts', () => {
  let heyApi;
  beforeAll(async () => (heyApi = await heyApiClient()));

  it('has types that narrow under strict tsc', async () => {
    expect(await heyApi.compile()).toBe('');
  });

  it('plays every ruleset with the options asked for', () => expectEveryRulesetPlayedBy(heyApi));

  it('acts as a different player on each call', () => expectToActAsEachPlayer(heyApi));
});
