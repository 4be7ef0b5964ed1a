import { randomUUID } from 'node:crypto';
import { postgresProgram } from '../../scripts/temporary-postgres';
import { Api, bodyOf, RESIGN } from './api';
import { checkSchema } from './contract';
import { run } from './process';
import { until } from './waiting';

export const ADMIN_KEY = 'first-key-of-the-operator-0123456789';
export const SECOND_KEY = 'second-key-of-the-operator-0123456789';
export const WITH_OPERATOR = { ADMIN_KEYS: `${ADMIN_KEY}, ${SECOND_KEY}` };

export const operatorOf = ({ url }) => new Api(url, ADMIN_KEY);

/** One of the operator's own users, with a token. */
export async function newUser(operator, externalId = randomUUID()) {
  const { id } = bodyOf(
    await operator.put(`/v1/admin/identities/${encodeURIComponent(externalId)}`, {}),
    201,
  );
  const { token } = bodyOf(await operator.post(`/v1/admin/players/${id}/tokens`), 201);
  return Object.assign(new Api(operator.url, token, id), { externalId });
}

export const ban = async (operator, { id }, banned = true) =>
  bodyOf(await operator.patch(`/v1/admin/players/${id}`, { banned }), 200);

/** Follows the event feed. Each call gives what is new. */
export function feedOf(operator) {
  let cursor = '';
  return async function next(query = '') {
    const page = await operator.read(`/v1/admin/events?limit=1000${cursor}${query}`);
    cursor = `&cursor=${page.nextCursor}`;
    return page.items.length === 1000 ? [...page.items, ...(await next())] : page.items;
  };
}

export const SOLO = { seats: ['me', 'me'], options: { trackLength: 20 } };

export const removeGame = (operator, { id }) => operator.delete(`/v1/admin/games/${id}`);

export const erase = (operator, { id }) => operator.delete(`/v1/admin/players/${id}?games=remove`);

export const recordOf = (player, { id }) => player.read(`/v1/games/${id}/record`);

export const importRecord = async (player, record) =>
  bodyOf(await player.post('/v1/games/import', record), 201);

export const rematch = async (player, { id }) => bodyOf(await player.post(`/v1/games/${id}/rematch`), 201);

export const resign = async (player, game) => (await player.move(game, RESIGN)).game;

/** Removes a game in SQL, as one statement. */
export const removalSql = ({ id }) => `
  WITH unlisted AS (DELETE FROM listings WHERE game_id = '${id}'),
    members AS (DELETE FROM memberships WHERE game_id = '${id}'),
    log AS (DELETE FROM moves WHERE game_id = '${id}')
  DELETE FROM games WHERE id = '${id}'`;

export const untilNoJobs = (database) =>
  until(async () => (await database.query('SELECT FROM jobs')).length === 0);

/** The rows of a `pg_dump` that hold a text, in any letter case. The names of columns and migrations do not count. */
export async function dumpedLinesWith({ url }, text) {
  const { status, stdout } = await run(postgresProgram('pg_dump'), [
    '--data-only',
    '--exclude-table=migrations',
    url,
  ]);
  expect(status).toBe(0);
  return stdout.split('\n').filter((line) => !line.startsWith('COPY ') && line.toLowerCase().includes(text));
}

/** The lines of an NDJSON answer, each checked against the schema of this name. */
export async function linesOf({ url, token, headers }, path, schema) {
  const response = await fetch(url + path, {
    headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
  });
  const text = await response.text();
  if (response.status !== 200) throw new Error(`${path} answered ${response.status}: ${text}`);
  expect(response.headers.get('content-type')).toBe('application/x-ndjson');
  const lines = text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  for (const line of lines) checkSchema(schema, line);
  return lines;
}

export const exportedRecords = (client, query) =>
  linesOf(client, `/v1/records?${new URLSearchParams(query)}`, 'GameRecord');

export const exportedIds = async (client, query) =>
  (await exportedRecords(client, query)).map(({ gameId }) => gameId);

export const exportOf = (client, path = '/v1/players/me/export') => linesOf(client, path, 'PlayerExportLine');

/** Each search, with the names that it must find, in their order. Locales disagree about many of them. */
export const SEARCHES = [
  ['ZU', ['Zu Ann', 'zu-li', 'ZUAN', 'zub', 'Zuz', 'Zuäl']],
  ['zUa', ['ZUAN']],
  ['иВа', ['Иван', 'ИВАНОВА']],
  ['ΟΔΥΣ', ['Οδυσσέας']],
  ['οδυσσέασ', ['Οδυσσέας']],
  ['ليل', ['ليلى']],
  ['山', ['山田']],
  ['🦊', ['🦊 Fox']],
  ['STRASS', ['Straße']],
  ['i', ['IRIS', 'İsmail', 'ışık']],
  ['IŞ', ['ışık']],
  ['e\u0301M', ['E\u0301mile', 'Émilie']],
  ['emi', ['Emil']],
  ['wide', ['Ｗｉｄｅ']],
  ['hid', ['\u200bHid\u00adden']],
  ['%', ['%off']],
  ['_', ['_x']],
  ['q_', ['q_1']],
  ['q\\', ['q\\1']],
  ['q', ['q\\1', 'q_1', 'qa1']],
  ["'; --", ["'; -- :end"]],
  ['ﷺ', ['ﷺ'.repeat(49), 'ﷺ'.repeat(50)]],
  ['uan', []],
];

export const NAMES = [...new Set(SEARCHES.flatMap(([, names]) => names))];

/** Makes every search a page of one name at a time, and gives the results in the form of `SEARCHES`. */
export async function searchAll(client) {
  const results = [];
  for (const [text] of SEARCHES) {
    const found = await client.all(`/v1/players?q=${encodeURIComponent(text)}`, 1);
    results.push([text, found.map(({ name }) => name)]);
  }
  return results;
}
