import { bodyOf, RESIGN } from './api';
import { run } from './process';
import { postgresProgram } from '../../scripts/temporary-postgres';
import { until } from './waiting';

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
