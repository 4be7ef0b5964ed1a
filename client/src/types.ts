import type { components } from './generated.js';

/** Every schema of the contract, by name: `Schemas['Review']`. The commonest have names of their own below. */
export type Schemas = components['schemas'];

export type CreateGameRequest = Schemas['CreateGameRequest'];
export type Entry = Schemas['Entry'];
export type Frame = Schemas['Frame'];
export type Game = Schemas['Game'];
export type GameUpdate = Schemas['GameUpdate'];
export type InboxItem = Schemas['InboxItem'];
export type LegalMove = Schemas['LegalMove'];
export type MatchmakingRequest = Schemas['MatchmakingRequest'];
export type MoveRequest = Schemas['MoveRequest'];
export type Player = Schemas['Player'];
export type PlayerEvent = Schemas['PlayerEvent'];
export type Problem = Schemas['Problem'];
export type Ruleset = Schemas['Ruleset'];

/** True until a game has finished or been aborted. */
export const isLive = ({ status }: Pick<Game, 'status'>): boolean =>
  status === 'waiting' || status === 'active';
