import { Type } from '@sinclair/typebox';
import type { Response } from 'express';
import {
  type Bot,
  BOTS,
  type Color,
  COLORS,
  DICE_MODES,
  type DiceMode,
  MAX_RESERVE_SECONDS,
  MAX_SEATS,
  MAX_TURN_SECONDS,
  TIMEOUT_ACTIONS,
  type TimeoutAction,
} from '../engine/core/vocabulary';
import { WAITING_SECONDS } from '../engine/referee/deadlines';
import { RULESET_IDS } from '../engine/rulesets/catalogue';
import {
  BoolField,
  CustomField,
  EnumField,
  IntField,
  MAX_INT32,
  NestedField,
  testOf,
  TextField,
} from '../platform/http/fields';
import { locate } from '../platform/http/proxies';
import { IdParam } from '../platform/routing/path.params';
import { anyOf, UUID_SOURCE } from '../platform/schema/shorthands';
import { PoolField } from '../players/ratings/pool.field';
import { OptionsField } from '../rulesets/options';
import { type Metadata, VISIBILITIES, type Visibility } from './game';
import { colorSchema, type GameView } from './games.schemas';
import { MetadataField } from './metadata.field';

export const MAX_SEED_LENGTH = 256;

const BOT_SEATS = BOTS.map((bot) => `bot:${bot}`);
const SEAT = new RegExp(
  `^(me|open|${BOT_SEATS.join('|')}|player:${UUID_SOURCE.replaceAll('a-f', 'a-fA-F')})$`,
);

const seatList = Type.Array(Type.String({ pattern: SEAT.source, examples: ['me'] }), { maxItems: MAX_SEATS });

/** Too few seats are refused later, in the ruleset's own words. */
export const SeatsField = (description: string): PropertyDecorator =>
  CustomField(
    { minItems: 2, ...seatList },
    `a list of up to ${MAX_SEATS} seats, each me, open, player:ID, ${BOT_SEATS.join(', ')}`,
    { description },
    testOf(seatList),
  );

export class DiceDto {
  @EnumField(DICE_MODES, {
    default: 'fair',
    description:
      '`fair`: from a secret seed that is shown at the end. `seeded`: from your `seed`. `manual`: each throw brings its `faces`.',
  })
  mode?: DiceMode;

  @TextField(MAX_SEED_LENGTH, { description: 'For `seeded` dice only. Everyone can see it.' })
  seed?: string;
}

export class ClockDto {
  @IntField(1, MAX_TURN_SECONDS, { required: true, description: 'The time allowed for each decision.' })
  turnSeconds!: number;

  @IntField(1, MAX_RESERVE_SECONDS, {
    description:
      "Each seat's reserve for the whole game. Time beyond `turnSeconds` comes out of it, and the seat times out when both are spent.",
  })
  reserveSeconds?: number;

  @EnumField(TIMEOUT_ACTIONS, {
    default: 'forfeit',
    description: '`forfeit` puts the seat out. `auto` plays that turn at random.',
  })
  onTimeout?: TimeoutAction;
}

export const NewPoolField = (): PropertyDecorator =>
  PoolField(
    'With an admin key only: the name of a chat server, a class or a season. The game counts only in its stats and ratings, and its open seats are taken only through an admin key.',
  );

export const TurnReminderField = (): PropertyDecorator =>
  IntField(0, MAX_TURN_SECONDS, {
    description:
      "With an admin key only: how long a decision waits before the event `turn.waiting`, in place of the server's setting. With 0, every decision of a person brings one at once.",
  });

export class CreateGameDto {
  @EnumField(RULESET_IDS, { required: true })
  ruleset!: string;

  @SeatsField(
    `Each is \`me\` (which may repeat), \`open\`, \`player:ID\` (kept for that player) or a bot: ${BOT_SEATS.map((bot) => `\`${bot}\``).join(', ')}. The default is \`["me","open"]\`.`,
  )
  seats?: string[];

  @OptionsField()
  options?: object;

  @CustomField(
    anyOf([colorSchema, Type.Array(colorSchema, { maxItems: MAX_SEATS })]),
    `one of ${COLORS.join(', ')}, or a list of them`,
    { description: 'Your colour, or a list for your seats in order. Colours not chosen are assigned.' },
  )
  color?: Color | Color[];

  @NestedField(DiceDto)
  dice?: DiceDto;

  @EnumField(VISIBILITIES, { default: 'public' })
  visibility?: Visibility;

  @BoolField({
    default: false,
    description: 'Needs fair dice, default options, a `forfeit` clock and a different player in every seat.',
  })
  rated?: boolean;

  @NestedField(ClockDto, {
    nullable: true,
    description: 'None by default, except that a rated game gets the standard clock.',
  })
  clock?: ClockDto | null;

  @MetadataField()
  metadata?: Metadata;

  @BoolField({
    description:
      'With an admin key only, and without `Taba-Player`: seats every `player:ID` at once, so that clocks start whether or not they come. They cannot leave or abort the game.',
  })
  autoJoin?: boolean;

  @NewPoolField()
  pool?: string;

  @TurnReminderField()
  turnReminderSeconds?: number;

  @IntField(1, WAITING_SECONDS.max, {
    description: 'How long the game waits for its players before it is aborted. The default is a day.',
  })
  expiresInSeconds?: number;
}

export class JoinGameDto {
  @IntField(0, MAX_SEATS - 1, { description: 'By default, the seats kept for you, else the first open one.' })
  seat?: number;

  @EnumField(COLORS)
  color?: Color;

  @EnumField(BOTS, {
    description:
      'For the creator of an unrated game: fill an open seat with this bot, and take none yourself.',
  })
  bot?: Bot;
}

export const InviteField = (): PropertyDecorator =>
  TextField(100, { description: "A private game's `inviteCode` or `watchCode`." });

export class InviteQuery {
  @InviteField()
  invite?: string;
}

export class GameAtQuery extends InviteQuery {
  @IntField(0, MAX_INT32, { description: 'Replay the game up to this log entry, from 0 to its `seq`.' })
  at?: number;
}

export const GameId = (): ParameterDecorator => IdParam("The game's id.");

/** Answers a creation with the game and its `Location`. */
export async function located(response: Response, pending: Promise<GameView>): Promise<GameView> {
  const game = await pending;
  locate(response, `/v1/games/${game.id}`);
  return game;
}
