import type { Examples } from '../platform/routing/route';

export const CREATE_GAME_EXAMPLES: Examples = {
  bot: { summary: 'Hyena against a bot', value: { ruleset: 'hyena', seats: ['me', 'bot:casual'] } },
  hounds: {
    summary: 'Hounds and Jackals against a bot',
    value: { ruleset: 'hounds-and-jackals', seats: ['me', 'bot:casual'] },
  },
  short: {
    summary: 'A short game of Hounds and Jackals against a bot',
    value: { ruleset: 'hounds-and-jackals', seats: ['me', 'bot:random'], options: { beads: 1 } },
  },
  hyena: {
    summary: 'Hyena against three bots, on a short track',
    value: {
      ruleset: 'hyena',
      seats: ['me', 'bot:random', 'bot:casual', 'bot:expert'],
      options: { trackLength: 20 },
      color: 'green',
    },
  },
  open: { summary: 'Wait for anyone to join', value: { ruleset: 'hyena' } },
  friend: {
    summary: 'A private game with a clock, for whoever gets the invite code',
    value: {
      ruleset: 'hounds-and-jackals',
      visibility: 'private',
      clock: { turnSeconds: 300, onTimeout: 'auto' },
    },
  },
  blitz: {
    summary: 'Blitz: 3 seconds for each decision, and 2 minutes in reserve',
    value: { ruleset: 'hyena', clock: { turnSeconds: 3, reserveSeconds: 120 } },
  },
  seeded: {
    summary: 'Both seats mine, with repeatable dice',
    value: {
      ruleset: 'hyena',
      seats: ['me', 'me'],
      color: ['red', 'white'],
      dice: { mode: 'seeded', seed: 'nile' },
    },
  },
  manual: {
    summary: 'Record a game played on a real board',
    value: { ruleset: 'hounds-and-jackals', seats: ['me', 'me'], dice: { mode: 'manual' } },
  },
  bots: {
    summary: 'Bots only: it is played out at once',
    value: { ruleset: 'hyena', seats: ['bot:random', 'bot:random', 'bot:random'] },
  },
};

export const JOIN_EXAMPLES: Examples = {
  any: { summary: 'Any seat and colour', value: {} },
  chosen: { summary: 'A seat and colour of my choice', value: { seat: 1, color: 'purple' } },
  bot: { summary: 'As its creator, fill an open seat with a bot', value: { bot: 'casual' } },
};
