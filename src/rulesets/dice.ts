import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Thrower } from '../engine/core/throws';

const digestOf = (seed: string, message: string): Buffer =>
  createHmac('sha256', seed).update(message).digest();

export const newSecretSeed = (): string => randomBytes(32).toString('hex');

export const commitmentTo = (seed: string): string => createHash('sha256').update(seed).digest('hex');

/** The faces of a game's Nth throw, counting from 1. */
export const facesFrom = (seed: string, thrower: Thrower, throwNumber: number, nonce: string): number[] =>
  thrower.facesFrom(digestOf(seed, `${throwNumber}:${nonce}`));

/** A number in [0, 1) for a bot's choice after a throw. It hashes a text that no throw uses, so it reveals no throw. */
export const botRandomFrom = (seed: string, throwNumber: number): number =>
  digestOf(seed, `choice:${throwNumber}`).readUIntBE(0, 6) / 2 ** 48;
