import { randomBytes, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { botsOf, type Ruleset } from '../engine/core/ruleset';
import type { Bot, Color } from '../engine/core/vocabulary';
import type { Arrival } from '../engine/referee/seating';
import { initialState, type TurnClock } from '../engine/referee/state';
import { rulesetOf } from '../engine/rulesets/catalogue';
import { invalidField } from '../platform/errors/problem';
import { commitmentTo, newSecretSeed } from '../rulesets/dice';
import { resolveOptions, whyNotSeatCount } from '../rulesets/options';
import type { Game, GameSetup, Visibility } from './game';
import type { CreateGameDto, DiceDto } from './games.dto';

export const STANDARD_CLOCK: TurnClock = { turnSeconds: 60, onTimeout: 'forfeit' };

/** A game to create: what a caller can ask for, and what a fork, a rematch or matchmaking adds. */
export type GameRequest = CreateGameDto &
  Partial<Pick<GameSetup, 'start' | 'forkedFrom' | 'metadataBy'>> & {
    rulesVersion: number;
    botColors?: (Color | undefined)[];
    rematchOf?: string;
    queue?: string;
    watchCode?: string | null;
  };

const after = (prefix: string, seat: string): string | undefined =>
  seat.startsWith(prefix) ? seat.slice(prefix.length) : undefined;

const invitedTo = (seat: string): string | null => after('player:', seat)?.toLowerCase() ?? null;

function seedFor({ mode = 'fair', seed }: DiceDto): string | null {
  if (mode === 'seeded' && seed === undefined) throw invalidField('dice.seed', 'is required for seeded dice');
  if (mode !== 'seeded' && seed !== undefined)
    throw invalidField('dice.seed', 'is only for the mode "seeded"');
  return mode === 'fair' ? newSecretSeed() : (seed ?? null);
}

function clockFor({ clock, rated }: Pick<GameRequest, 'clock' | 'rated'>): TurnClock | null {
  if (!clock) return clock === undefined && rated ? STANDARD_CLOCK : null;
  const { turnSeconds, onTimeout = 'forfeit', reserveSeconds } = clock;
  return { turnSeconds, onTimeout, ...(reserveSeconds && { reserveSeconds }) };
}

function arrivalsFor(
  seats: string[],
  { color = [], botColors, autoJoin }: GameRequest,
  creatorId: string,
): Arrival[] {
  const colors = [color].flat();
  const mine = seats.filter((seat) => seat === 'me').length;
  if (colors.length > mine) throw invalidField('color', `gives more colours than you have seats (${mine})`);
  if (new Set(colors).size < colors.length)
    throw invalidField('color', 'may not repeat: each seat has its own');
  return seats.flatMap((name, seat): Arrival[] => {
    if (name === 'me') return [{ seat, playerId: creatorId, color: colors.shift() }];
    const playerId = invitedTo(name);
    if (playerId && autoJoin) return [{ seat, playerId }];
    const bot = after('bot:', name) as Bot | undefined;
    return bot ? [{ seat, bot, color: botColors?.[seat] }] : [];
  });
}

function checkBots(ruleset: Ruleset, arrivals: Arrival[]): void {
  const { seat, bot } = arrivals.find(({ bot }) => bot && !botsOf(ruleset).includes(bot)) ?? {};
  if (bot)
    throw invalidField(
      `seats.${seat}`,
      `cannot be bot:${bot}: ${ruleset.name} has no solver, so take bot:random`,
    );
}

function checkManual({ clock }: GameSetup, arrivals: Arrival[]): void {
  if (arrivals.some((arrival) => arrival.bot))
    throw invalidField('seats', 'may hold no bot with manual dice, which a bot cannot throw');
  if (clock?.onTimeout === 'auto')
    throw invalidField('clock.onTimeout', 'must be forfeit with manual dice, which the server cannot throw');
}

function checkRated(setup: GameSetup, arrivals: Arrival[]): void {
  if (setup.diceMode !== 'fair') throw invalidField('dice.mode', 'must be fair in a rated game');
  if (setup.clock?.onTimeout !== 'forfeit')
    throw invalidField('clock', 'must be a forfeit clock in a rated game');
  if (!isDeepStrictEqual(setup.options, rulesetOf(setup).defaultOptions(setup.seatCount))) {
    throw invalidField('options', 'must be the defaults in a rated game');
  }
  const invited = setup.keptFor.filter(
    (id, seat) => id !== null && !arrivals.some((arrival) => arrival.seat === seat),
  );
  const people = [...arrivals.map((arrival) => arrival.playerId), ...invited];
  if (people.includes(undefined) || new Set(people).size < people.length) {
    throw invalidField('seats', 'must each hold a different player, and no bot, in a rated game');
  }
}

/** A game with an empty log, not stored yet. */
export function blankGame(
  setup: GameSetup,
  seed: string | null,
  createdBy: string,
  visibility: Visibility = 'public',
): Game {
  const code = (): string | null => (visibility === 'private' ? randomBytes(16).toString('hex') : null);
  return {
    id: randomUUID(),
    createdBy,
    visibility,
    setup,
    seed,
    inviteCode: code(),
    watchCode: code(),
    queue: null,
    rematchOf: null,
    rematchId: null,
    ratingChanges: null,
    abortedBecause: null,
    state: initialState(setup),
  };
}

/** Checks a request as a whole, and gives the new game and those who are seated in it at once. */
export function planGame(
  request: GameRequest,
  creatorId: string,
  now: Date,
): { game: Game; arrivals: Arrival[] } {
  const {
    seats = ['me', 'open'],
    dice = {},
    rated = false,
    pool,
    turnReminderSeconds,
    expiresInSeconds,
  } = request;
  const ruleset = rulesetOf(request);
  const fault = whyNotSeatCount(ruleset, seats.length);
  if (fault) throw invalidField('seats', fault);

  const seed = seedFor(dice);
  const diceMode = dice.mode ?? 'fair';
  const setup: GameSetup = {
    ruleset: ruleset.id,
    rulesVersion: ruleset.rulesVersion,
    options: resolveOptions(ruleset, seats.length, request.options),
    seatCount: seats.length,
    diceMode,
    clock: clockFor(request),
    start: request.start ?? null,
    createdAt: now.toISOString(),
    commitment: diceMode === 'fair' && seed ? commitmentTo(seed) : null,
    rated,
    keptFor: seats.map((seat) => (seat === 'me' && request.rematchOf ? creatorId : invitedTo(seat))),
    forkedFrom: request.forkedFrom ?? null,
    imported: null,
    ...(request.autoJoin && { autoJoin: true }),
    ...(pool !== undefined && { pool }),
    ...(turnReminderSeconds !== undefined && { turnReminderSeconds }),
    ...(expiresInSeconds !== undefined && { expiresInSeconds }),
    ...(request.metadata && { metadata: request.metadata }),
    ...(request.metadataBy && { metadataBy: request.metadataBy }),
  };
  const arrivals = arrivalsFor(seats, request, creatorId);
  checkBots(ruleset, arrivals);
  if (diceMode === 'manual') checkManual(setup, arrivals);
  if (rated) checkRated(setup, arrivals);
  const { visibility, queue = null, rematchOf = null } = request;
  const game = blankGame(setup, seed, creatorId, visibility);
  return { game: { ...game, queue, rematchOf, watchCode: request.watchCode ?? game.watchCode }, arrivals };
}
