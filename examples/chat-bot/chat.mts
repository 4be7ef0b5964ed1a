// Stands in for a chat platform such as Discord: its service, on loopback, and the SDK through which a bot uses it.
import { EventEmitter, once } from 'node:events';
import { createServer, get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';

export interface User {
  id: string;
  name: string;
}

/** What a user did in a chat server: challenge `opponents`, or press a `button`. */
export interface Interaction {
  server: string;
  user: User;
  opponents?: User[];
  button?: string;
}

export interface Message {
  /** Markdown, in which @everyone notifies the whole chat server. */
  text: string;
  imageUrl?: string;
  /** The id of a user to notify. */
  mention?: string;
  buttons?: { label: string; value: string }[];
}

export interface Chat {
  post(server: string, message: Message): Promise<void>;
  onInteraction(listener: (interaction: Interaction) => void): void;
}

/** The SDK: it posts messages, and hears of interactions on one long connection. */
export async function connect(url: string): Promise<Chat> {
  const [gateway] = (await once(get(`${url}/gateway`), 'response')) as [IncomingMessage];
  const lines = createInterface(gateway);
  return {
    async post(server, message) {
      const answer = await fetch(`${url}/${server}`, { method: 'POST', body: JSON.stringify(message) });
      if (!answer.ok) throw new Error(await answer.text());
    },
    onInteraction: (listener) => lines.on('line', (line) => listener(JSON.parse(line) as Interaction)),
  };
}

/** Like the real platforms, it fetches a picture with no token, and shows only PNG. */
async function fetchImage(url: string): Promise<Buffer> {
  const answer = await fetch(url);
  if (answer.headers.get('Content-Type') !== 'image/png') throw new Error(`No PNG, but ${answer.status}`);
  return Buffer.from(await answer.arrayBuffer());
}

/** The service. It emits each message as users see it, with its image, under the name of its chat server. */
export class ChatService extends EventEmitter {
  private readonly gateways = new Set<NodeJS.WritableStream>();
  private readonly http = createServer((request, response) => {
    if (request.method === 'GET') {
      this.gateways.add(response);
      return response.flushHeaders();
    }
    this.show(request).then(
      () => response.end(),
      (error: Error) => response.writeHead(400).end(error.message),
    );
  });

  async listen(): Promise<string> {
    await once(this.http.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
  }

  interact(interaction: Interaction): void {
    for (const gateway of this.gateways) gateway.write(`${JSON.stringify(interaction)}\n`);
  }

  close(): void {
    for (const gateway of this.gateways) gateway.end();
    this.http.close();
  }

  private async show(request: IncomingMessage): Promise<void> {
    const sent = (await json(request)) as Message;
    const mention = sent.text.includes('@everyone') ? 'everyone' : sent.mention;
    const message = { ...sent, text: sent.text.replace(/\\(.)/g, '$1'), mention };
    this.emit(request.url?.slice(1) ?? '', message, message.imageUrl && (await fetchImage(message.imageUrl)));
  }
}
