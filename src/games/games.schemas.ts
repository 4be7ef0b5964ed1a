import { type Static, type TObject, type TSchema, type TUnsafe, Type } from '@sinclair/typebox';
import type { Move, Options, Position, Ruleset } from '../engine/core/ruleset';
import { seatNumber } from '../engine/core/seat-schemas';
import {
  ABORT_CAUSES,
  BOTS,
  COLORS,
  DICE_MODES,
  FALLS,
  MAX_RESERVE_SECONDS,
  MAX_SEATS,
  MAX_TURN_SECONDS,
  OUTCOMES,
  PHASES,
  REASONS,
  STATUSES,
  TIMEOUT_ACTIONS,
  UNTIL_VALUES,
} from '../engine/core/vocabulary';
import type { Play } from '../engine/referee/state';
import { versionsOf } from '../engine/rulesets/catalogue';
import { RULESETS } from '../engine/rulesets/registry';
import { pageSchema } from '../platform/http/page';
import { discriminated } from '../platform/schema/merge';
import { integer, nullable, object, oneOf, text, time, uuid } from '../platform/schema/shorthands';
import { playerRefSchema } from '../players/players.dto';
import { seatRatingChangeSchema } from '../players/ratings/rating.view';
import {
  facesSchema,
  legalMoveSchemaFor,
  optionsSchemaFor,
  positionSchemaFor,
  throwValueSchema,
} from '../rulesets/ruleset.schemas';
import { type Metadata, VISIBILITIES } from './game';

export const colorSchema = oneOf(COLORS, { title: 'Color' });
export const untilSchema = oneOf(UNTIL_VALUES, { title: 'Until' });
export const statusSchema = oneOf(STATUSES, { title: 'Status' });

export const poolSchema = nullable(text(), 'The pool in whose stats and ratings the game counts, if any.');

export const abortCauseSchema = oneOf(ABORT_CAUSES, {
  title: 'AbortCause',
  description:
    '`declined`: an invited player said no, or can no longer play. `expired`: it waited too long for players. `abandoned`: its players went away. `player` and `operator`: they asked for it. `too-long`: its log is full.',
});

export const clockSchema = object(
  {
    turnSeconds: integer(1, MAX_TURN_SECONDS),
    onTimeout: oneOf(TIMEOUT_ACTIONS),
    reserveSeconds: Type.Optional(integer(1, MAX_RESERVE_SECONDS)),
  },
  { title: 'GameClock' },
);

export const diceSchema = object(
  {
    mode: oneOf(DICE_MODES),
    commitment: nullable(
      text(),
      'With fair dice, the SHA-256 of the seed in hex. It proves later that the seed was not changed.',
    ),
    seed: nullable(
      text(),
      'Every throw follows from it. With fair dice it is secret, and so null, until the game has ended.',
    ),
  },
  { title: 'Dice' },
);

export const resultSchema = object(
  {
    reason: oneOf(REASONS),
    standings: Type.Array(
      object(
        { seat: seatNumber(), place: integer(1, MAX_SEATS), outcome: oneOf(OUTCOMES) },
        { title: 'Standing' },
      ),
      {
        description: 'Best place first. Seats that tie share a place.',
      },
    ),
  },
  { title: 'GameResult' },
);

export const phaseSchema = oneOf(PHASES, {
  title: 'Phase',
  description:
    'What the seat must do. `opening`: throw to decide who begins. `throw`: throw. `choose`: pick a move for `lastThrow`.',
});

export const lastThrowSchema = nullable(
  object({ seat: seatNumber(), faces: facesSchema, value: throwValueSchema }, { title: 'Throw' }),
);

const positionIn = (versions: Ruleset[]): TObject =>
  positionSchemaFor(versions, `${versions[0].typeName}Position`);

function startSchemaFor(versions: Ruleset[]): TUnsafe<Play> {
  const seats = Type.Array(seatNumber(), { maxItems: MAX_SEATS });
  const fields = {
    position: positionIn(versions),
    turn: object({ seat: seatNumber(), phase: phaseSchema }),
    lastThrow: lastThrowSchema,
    opening: Type.Array(object({ seat: seatNumber(), value: nullable(integer(1, 6)) }), {
      maxItems: MAX_SEATS,
      description: 'The seats in this round of opening throws; empty once someone has begun.',
    }),
    home: { ...seats, description: 'Seats that came home, in that order.' },
    fallen: Type.Array(object({ seats: { ...seats, minItems: 1 }, outcome: oneOf(FALLS) }), {
      maxItems: MAX_SEATS,
      description: 'The seats that are out of the game, in the order in which they went out.',
    }),
  };
  const title = `${versions[0].typeName}Start`;
  return Type.Unsafe<Play>(
    object(fields, { title, description: 'The state from which a forked game begins.' }),
  );
}

/** The fields whose shape depends on the ruleset, for any of these versions of it. */
export const rulesetFields = (versions: Ruleset[]): Record<string, TSchema> => ({
  ruleset: oneOf([versions[0].id]),
  rulesVersion: integer(1),
  options: optionsSchemaFor(versions, `${versions[0].typeName}Options`),
  start: nullable(startSchemaFor(versions)),
});

/** One schema for each ruleset, which fits all its versions, told apart by the field `ruleset`. */
export const byRuleset = (
  title: string,
  schemaFor: (versions: Ruleset[]) => TObject,
  branchSuffix = title,
): TSchema =>
  discriminated(
    'ruleset',
    RULESETS.map(({ id, typeName }) => [
      id,
      { ...schemaFor(versionsOf(id)), title: typeName + branchSuffix },
    ]),
    { title },
  );

const sharedFields = object({
  status: statusSchema,
  seq: integer(0, undefined, 'The number of the last entry in the log.'),
  visibility: oneOf(VISIBILITIES),
  rated: Type.Boolean(),
  pool: poolSchema,
  clock: nullable(clockSchema),
  dice: diceSchema,
  metadata: Type.Unsafe<Metadata>({
    type: 'object',
    additionalProperties: text(),
    description: 'Your own labels, as they were given when the game was created.',
  }),
  seats: Type.Array(
    object(
      {
        seat: seatNumber(),
        player: nullable(playerRefSchema),
        bot: nullable(oneOf(BOTS)),
        reservedFor: nullable(uuid(), 'The player for whom this empty seat is kept.'),
        reservedName: nullable(text(), "That player's name."),
        color: nullable(colorSchema, 'Null while the seat is empty.'),
        until: nullable(
          untilSchema,
          'Set while the server throws for this seat, because its player sent `until`.',
        ),
        reserveLeftMs: nullable(
          integer(0),
          'Its reserve of time as of the last entry, or null if the clock has none.',
        ),
      },
      { title: 'Seat' },
    ),
  ),
  turn: nullable(
    object(
      {
        seat: seatNumber(),
        phase: phaseSchema,
        deadline: nullable(
          time(),
          'When the seat times out, with its reserve spent. It is null while no clock runs, and is extended after an outage of the service.',
        ),
        reserveFrom: nullable(
          time(),
          "When the seat's reserve starts to run. Null if the clock has none, or does not run.",
        ),
      },
      { title: 'Turn' },
    ),
    'Null unless the game is active.',
  ),
  lastThrow: lastThrowSchema,
  winner: nullable(
    seatNumber(),
    'The seat that has won. It can be set before the game ends, since in Hyena the others play on.',
  ),
  result: nullable(resultSchema, 'Set once the game is finished.'),
  abortedBecause: nullable(abortCauseSchema, 'Null unless the game is aborted, and the cause is known.'),
  expiresAt: nullable(time(), 'When a waiting game will be aborted. Null for any other.'),
  ratingChanges: nullable(
    Type.Array(seatRatingChangeSchema),
    'For the seats whose ratings this game changed. Null if it changed none.',
  ),
  rematchId: nullable(uuid(), 'The id of the rematch, once someone has offered one.'),
  rematchOf: nullable(uuid(), 'The id of the game of which this is the rematch.'),
  fromMatchmaking: Type.Boolean({ description: 'True if matchmaking opened it.' }),
  forkedFrom: nullable(object({ gameId: uuid(), at: integer(0) })),
  imported: Type.Boolean({
    description: 'True if it was imported from a record. The server cannot then confirm who played it.',
  }),
  inviteCode: Type.Optional(
    text('Lets anyone join, read or stream this private game. Shown to its creator and seated players.'),
  ),
  watchCode: Type.Optional(
    text('Lets anyone read or stream this private game. Shown to its creator and seated players.'),
  ),
  createdBy: uuid(),
  createdAt: time(),
  updatedAt: time(),
});

export type GameView = Static<typeof sharedFields> & {
  id: string;
  ruleset: string;
  rulesVersion: number;
  options: Options;
  start: Play | null;
  position: Position;
  legalMoves: Move[];
};

export const gameSchema = byRuleset('Game', (versions) =>
  object({
    id: uuid(),
    ...rulesetFields(versions),
    position: positionIn(versions),
    legalMoves: Type.Array(legalMoveSchemaFor(versions), {
      description:
        'The moves that the seat in turn may make. Send one of them unchanged to `POST /v1/games/{id}/moves`. With manual dice, add `faces` to a throw.',
    }),
    ...sharedFields.properties,
  }),
);

export const gamePageSchema = pageSchema('GamePage', gameSchema);
