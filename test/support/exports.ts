import { checkSchema } from './contract';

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
