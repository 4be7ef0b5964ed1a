// With one client and an admin key, reads "my player" as each of the given players in turn.
import { readFileSync } from 'node:fs';
import { createApiClient } from './generated';

async function actAs({ url, key, ids }) {
  const api = createApiClient(url, {
    axiosConfig: { proxy: false, headers: { Authorization: `Bearer ${key}` } },
  });
  const players = await Promise.all(ids.map((id) => api.getMe({ headers: { 'Taba-Player': id } })));
  console.log(JSON.stringify(players.map(({ id }) => id)));
}

void actAs(JSON.parse(readFileSync(0, 'utf8')));
