export const GAME_PREFIX = 'g';
export const PLAYER_PREFIX = 'p';

export const gameTopic = (id: string): string => GAME_PREFIX + id;
export const playerTopic = (id: string): string => PLAYER_PREFIX + id;

/** A player's tokens may have stopped working. */
export const accessTopic = (id: string): string => `a${id}`;

export const EVENTS_TOPIC = 'events';
