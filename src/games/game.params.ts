import type { Response } from 'express';
import { locate } from '../platform/http/proxies';
import { IdParam } from '../platform/routing/path.params';
import type { GameView } from './games.schemas';

export const GameId = (): ParameterDecorator => IdParam("The game's id.");

/** Answers a creation with the game and its `Location`. */
export async function located(response: Response, pending: Promise<GameView>): Promise<GameView> {
  const game = await pending;
  locate(response, `/v1/games/${game.id}`);
  return game;
}
