import { api, dataOf } from '../api/client';
import type { Color, CreateGameRequest, Game, Ruleset } from '../api/types';
import type { Options } from './option-fields';

export const RIVALS = {
  bot: 'A bot',
  screen: 'On one screen',
  friend: 'A friend, by link',
  table: 'Whoever joins',
  match: 'Anyone, right now',
};

/** The one that matchmaking sets. */
const MATCH_CLOCK = { turnSeconds: 60, onTimeout: 'forfeit' } as const;

/** What the form for a new game holds. */
export interface Wishes {
  ruleset: Ruleset;
  rival: keyof typeof RIVALS;
  bot: string;
  seatCount: number;
  color: Color;
  turnSeconds: number;
  onTimeout: 'auto' | 'forfeit';
  options: Options;
  rated: boolean;
}

export const usualFor = (ruleset: Ruleset): Pick<Wishes, 'ruleset' | 'bot' | 'seatCount' | 'options'> => ({
  ruleset,
  bot: ruleset.bots.includes('casual') ? 'casual' : ruleset.bots[0],
  seatCount: ruleset.seats.min,
  options: {},
});

export function termsOf({ rival, rated, turnSeconds, onTimeout }: Wishes): Pick<Game, 'rated' | 'clock'> {
  if (rival === 'match') return { rated, clock: MATCH_CLOCK };
  return { rated: false, clock: turnSeconds > 0 ? { turnSeconds, onTimeout } : null };
}

export function start(wishes: Wishes): Promise<Game> {
  const {
    ruleset: { id: ruleset },
    rival,
    bot,
    seatCount,
    color,
    options,
    rated,
  } = wishes;
  if (rival === 'match') return dataOf(api.POST('/v1/matchmaking', { body: { ruleset, seatCount, rated } }));
  const other = { bot: `bot:${bot}`, screen: 'me', friend: 'open', table: 'open' }[rival];
  const body: CreateGameRequest = {
    ruleset,
    seats: ['me', ...Array<string>(seatCount - 1).fill(other)],
    options,
    color,
    visibility: rival === 'table' ? 'public' : 'private',
    ...termsOf(wishes),
  };
  return dataOf(api.POST('/v1/games', { body }));
}
