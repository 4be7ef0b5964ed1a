// A chat bot that runs rated games of Hyena. Each chat server is a pool, and so has standings of its own.
// It stores nothing: Taba knows the users by their chat ids, and each button says what it is for.
import { type Taba, TabaError } from '../../client/dist/index.js'; // In your project: 'taba-client'
import { type GameEvent, listen } from '../listen.mts';
import type { Chat, Interaction, Message, User } from './chat.mts';

const MAX_NAME_LENGTH = 50;

export interface BotOptions {
  /** Taba's address as the chat platform reaches it, to fetch pictures. The bot's own may be a private one. */
  publicUrl: string;
  turnSeconds: number;
}

/** Names are in every message, so none of its text may act as markup, or as a mention such as @everyone. */
const plain = (text: string): string => text.replace(/[\\*_~`|<>[\]#]/g, '\\$&').replaceAll('@', '@\u200b');

/** Returns the way to stop. */
export async function startBot(admin: Taba, chat: Chat, options: BotOptions): Promise<() => Promise<void>> {
  const { api } = admin;
  const { publicUrl, turnSeconds } = options;
  const post = (server: string, message: Message): Promise<void> =>
    chat.post(server, { ...message, text: plain(message.text) });

  async function playerIdOf({ id, name }: User): Promise<string> {
    const put = (body: { name?: string }): Promise<{ data: { id: string } }> =>
      api.PUT('/v1/admin/identities/{externalId}', { params: { path: { externalId: id } }, body });
    const { data } = await put({ name: [...name].slice(0, MAX_NAME_LENGTH).join('') }).catch((error) => {
      // Someone whose name Taba refuses, such as an invisible one, plays under its default.
      if (error instanceof TabaError && error.code === 'validation-failed') return put({});
      throw error;
    });
    return data.id;
  }

  async function challenge(server: string, users: User[]): Promise<void> {
    const seats = (await Promise.all(users.map(playerIdOf))).map((id) => `player:${id}`);
    const terms = { rated: true, clock: { turnSeconds }, visibility: 'private' } as const;
    const arranged = { autoJoin: true, pool: server, turnReminderSeconds: 0 };
    await api.POST('/v1/games', { body: { ruleset: 'hyena', seats, ...terms, ...arranged } });
  }

  /** A button names a move by its number, so nothing that a user sends reaches Taba as a body. */
  async function press(user: User, button: string): Promise<void> {
    const [id, seq, number, isOnward] = button.split(' ');
    const player = admin.as(await playerIdOf(user));
    const params = { path: { id }, query: { at: Number(seq) } };
    const { legalMoves } = (await player.api.GET('/v1/games/{id}', { params })).data;
    const move = { ...legalMoves[Number(number)], expectedSeq: Number(seq) };
    const body = isOnward ? ({ ...move, until: 'choice' } as const) : move;
    await player.api
      .POST('/v1/games/{id}/moves', { params: { path: { id } }, body })
      .finally(() => player.close());
  }

  async function onInteraction({ server, user, opponents, button }: Interaction): Promise<void> {
    try {
      await (button ? press(user, button) : challenge(server, [user, ...(opponents ?? [])]));
    } catch (error) {
      if (!(error instanceof TabaError)) throw error;
      // Buttons also go stale when someone resigns out of turn, which brings no new event.
      const seq = error.code === 'stale-seq' && error.problem?.seq;
      const refusal = { text: `${user.name}, you cannot do that now.` };
      await post(server, button && seq ? await positionAt(button.split(' ')[0], seq) : refusal);
    }
  }

  async function standings(pool: string, { players, result }: GameEvent['data']): Promise<string> {
    const query = { pool };
    const board = { params: { path: { id: 'hyena' }, query: { ...query, limit: 10 } } } as const;
    const { items } = (await api.GET('/v1/rulesets/{id}/leaderboard', board)).data;
    const [id, otherId] = result?.standings.map(({ seat }) => players[seat].id) ?? [];
    const pair = { params: { path: { id, otherId }, query } };
    const { ahead, behind } = (await api.GET('/v1/players/{id}/versus/{otherId}', pair)).data;
    return [
      ...items.map(({ rank, player, points }) => `${rank}. ${player.name}: ${points}`),
      `The winner against the runner-up, in this server: ${ahead} to ${behind}`,
    ].join('\n');
  }

  /** The position after entry `seq`, with a button for each move. */
  async function positionAt(id: string, seq: number): Promise<Message> {
    const params = { path: { id }, query: { after: seq - 2, limit: 2 } };
    const [before, now] = (await api.GET('/v1/games/{id}/frames', { params })).data.items;
    const { choices, names, turn, winner } = now;
    const next = turn ? `Your turn, ${names[turn.seat]}.` : `The winner is ${names[winner ?? 0]}.`;
    const text = `${before.text} ${now.text} ${next}`;
    const link = await api.POST('/v1/games/{id}/picture-links', {
      params: { path: { id } },
      body: { at: seq },
    });
    const throws = [
      { label: 'Throw', value: `${id} ${seq} 0` },
      { label: 'Keep throwing', value: `${id} ${seq} 0 onward` },
    ];
    const moves = choices.map(({ label }, number) => ({ label, value: `${id} ${seq} ${number} onward` }));
    const imageUrl = `${publicUrl.replace(/\/$/, '')}/v1/picture-links/${link.data.id}/board.png?width=600`;
    return { text, imageUrl, buttons: moves.length > 0 ? moves : throws };
  }

  async function onEvent({ type, data }: GameEvent): Promise<void> {
    if (!data.pool) return;
    const position = await positionAt(data.gameId, data.seq);
    const mention = data.players.find(({ id }) => id === data.playerId)?.externalId ?? undefined;
    if (type === 'turn.waiting') return post(data.pool, { ...position, mention });
    await post(data.pool, {
      text: `${position.text}\n${await standings(data.pool, data)}`,
      imageUrl: position.imageUrl,
    });
  }

  chat.onInteraction((interaction) => void onInteraction(interaction).catch(console.error));
  return listen(api, ['turn.waiting', 'game.finished'], onEvent);
}
