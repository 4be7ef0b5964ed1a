// Runs the bot against the stand-in chat service, with scripted users, and prints the chat.
// It needs a Taba on this machine that has the same key in ADMIN_KEYS:
//   ADMIN_KEY=... npx tsx examples/chat-bot/demo.mts
import { on } from 'node:events';
import { Taba } from '../../client/dist/index.js';
import { startBot } from './bot.mts';
import { ChatService, connect, type Message, type User } from './chat.mts';

if (!process.env.ADMIN_KEY) {
  console.error("Set ADMIN_KEY to one of the server's ADMIN_KEYS.");
  process.exit(1);
}
const admin = new Taba({
  url: process.env.TABA_URL ?? 'http://127.0.0.1:3000',
  token: process.env.ADMIN_KEY,
});
const service = new ChatService();
const stopBot = await startBot(admin, await connect(await service.listen()), {
  // The stand-in is on this machine. A real platform needs an address on the internet.
  publicUrl: process.env.TABA_PUBLIC_URL ?? admin.url,
  turnSeconds: Number(process.env.TURN_SECONDS ?? 5),
});

const names = (process.env.NAMES ?? 'Amira,Badr,Farid').split(',');
const [amira, badr, sleeper] = names.map((name, index) => ({ id: `chat:${index}`, name }));

/** The first few throws are by hand, and then the users let the server throw. Farid never answers. */
async function play(server: string, users: User[]): Promise<void> {
  const messages = on(service, server) as AsyncIterable<[Message, Buffer?]>;
  let presses = 0;
  service.interact({ server, user: users[0], opponents: users.slice(1) });
  for await (const [{ text, mention, buttons }, image] of messages) {
    console.log(`[${server}] ${text}${image ? `\n  (a picture of ${image.length} bytes)` : ''}`);
    if (!buttons) return;
    const user = users.find(({ id }) => id === mention);
    if (!user || user === sleeper) {
      console.log(`  ${sleeper.name} does not answer.`);
      continue;
    }
    const { label, value } = buttons[presses++ < 4 ? 0 : buttons.length - 1];
    console.log(`  ${user.name} presses "${label}".`);
    service.interact({ server, user, button: value });
  }
}

await play('school', [sleeper, amira, badr]);
await play('family', [badr, amira]);
await stopBot();
service.close();
