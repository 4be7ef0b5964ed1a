// With one client and an admin key, reads "my player" as each of the given players in turn.
import { readFileSync } from 'node:fs';
import { getMe } from './generated';
import { client } from './generated/client.gen';

async function actAs({ url, key, ids }: { url: string; key: string; ids: string[] }) {
  client.setConfig({ baseUrl: url, auth: key });
  const answers = await Promise.all(
    ids.map((id) => getMe({ headers: { 'Taba-Player': id }, throwOnError: true })),
  );
  console.log(JSON.stringify(answers.map(({ data }) => data.id)));
}

void actAs(JSON.parse(readFileSync(0, 'utf8')));
