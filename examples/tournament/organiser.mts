// A round robin of Hyena for eight of an organiser's own users, of whom the last never comes. Webhooks drive it.
// It needs a Taba on this machine that has the same key in ADMIN_KEYS:
//   ADMIN_KEY=... npx tsx examples/tournament/organiser.mts
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { Taba } from '../../client/dist/index.js'; // In your project: 'taba-client'
import { type GameEvent, listen } from '../listen.mts';
import { play } from './entrant.mts';
import { roundRobin } from './round-robin.mts';

const ENTRANTS = 8;
/** Short, because the stand-ins are quick and each round waits for it. */
const TURN_SECONDS = 3;
const OPERATOR = '00000000-0000-0000-0000-000000000000';
const EXPORT_FILE = 'tournament.ndjson';
const TABA = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));

if (!process.env.ADMIN_KEY) {
  console.error("Set ADMIN_KEY to one of the server's ADMIN_KEYS.");
  process.exit(1);
}
const url = process.env.TABA_URL ?? 'http://127.0.0.1:3000';
const admin = new Taba({ url, token: process.env.ADMIN_KEY }).api;
const tournament = randomUUID();

const entrants = await Promise.all(
  Array.from({ length: ENTRANTS }, async (_, index) => {
    const [externalId, name] = [`entrant-${index + 1}`, `Entrant ${index + 1}`];
    const identity = { params: { path: { externalId } }, body: { name } };
    const { id } = (await admin.PUT('/v1/admin/identities/{externalId}', identity)).data;
    const forAnHour = { params: { path: { id } }, body: { expiresInSeconds: 3600 } };
    const { token } = (await admin.POST('/v1/admin/players/{id}/tokens', forAnHour)).data;
    const app = index < ENTRANTS - 1 ? new Taba({ url, token }) : null;
    return { id, externalId, name, app, played: 0, won: 0, missed: 0 };
  }),
);

let gamesLeft = 0;
let endRound = (): void => {};

function onEvent({ type, data }: GameEvent): void {
  // A player could copy the metadata to a game of their own.
  if (data.metadata.tournament !== tournament || data.createdBy !== OPERATOR) return;
  for (const { seat, externalId } of data.players) {
    const entrant = entrants.find((one) => one.externalId === externalId);
    const standing = data.result?.standings.find((one) => one.seat === seat);
    if (entrant?.app && type === 'game.started') void play(entrant.app, data.gameId);
    if (!entrant || !standing) continue;
    entrant.played++;
    entrant.won += Number(standing.place === 1);
    entrant.missed += Number(standing.outcome === 'timed-out');
  }
  if (type !== 'game.started' && --gamesLeft === 0) endRound();
}

const stopListening = await listen(admin, ['game.started', 'game.finished', 'game.aborted'], onEvent);
for (const [index, pairs] of roundRobin(entrants).entries()) {
  const round = String(index + 1);
  const roundEnded = new Promise<void>((resolve) => (endRound = resolve));
  gamesLeft = pairs.length;
  for (const pair of pairs) {
    await admin.POST('/v1/games', {
      body: {
        ruleset: 'hyena',
        seats: pair.map(({ id }) => `player:${id}`),
        autoJoin: true,
        clock: { turnSeconds: TURN_SECONDS },
        metadata: { tournament, round },
      },
    });
  }
  await roundEnded;
  console.log(`Round ${round} is over.`);
}
await stopListening();

console.log('\n #  entrant    played  won  timed out');
for (const { name, played, won, missed } of entrants.toSorted((a, b) => b.won - a.won)) {
  const place = 1 + entrants.filter((other) => other.won > won).length;
  console.log(
    ` ${place}  ${name}${String(played).padStart(8)}${String(won).padStart(5)}${String(missed).padStart(11)}`,
  );
}

const query = { metadata: `tournament:${tournament}`, mine: true };
await writeFile(EXPORT_FILE, (await admin.GET('/v1/records', { params: { query } })).data);
console.log(`\nThe games are in ${EXPORT_FILE}.`);
execFileSync(process.execPath, [TABA, 'verify', EXPORT_FILE], { stdio: 'inherit' });
