import { recall, remember } from '../common/storage';
import { api, dataOf } from './client';

export const myId = (): string | undefined => recall('id');

export const myName = (): string => recall('name') ?? '';

/** Creates this browser's player on first need, and renames it if the name has changed. */
export async function signIn(typed: string): Promise<void> {
  const body = { name: typed.trim() || 'Guest' };
  if (!myId()) {
    const { id, token } = await dataOf(api.POST('/v1/players', { body }));
    remember('token', token);
    remember('id', id);
  } else if (body.name !== myName()) {
    await dataOf(api.PATCH('/v1/players/me', { body }));
  }
  remember('name', body.name);
}
