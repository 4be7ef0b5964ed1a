import { type TNumber, Type } from '@sinclair/typebox';
import { seatNumber } from '../engine/core/seat-schemas';
import { MAX_SEATS } from '../engine/core/vocabulary';
import { CustomField, IntField } from '../platform/http/fields';
import type { Examples } from '../platform/routing/route';
import { integer, nullable, object, oneOf, text, uuid } from '../platform/schema/shorthands';
import { OptionsField } from '../rulesets/options';
import { anyMoveSchema, anyPositionSchema, HIGHEST_THROW, LOWEST_THROW } from '../rulesets/ruleset.schemas';
import { GRADES } from '../solver/review';

export class AnalysisDto {
  @OptionsField()
  options?: object;

  @CustomField(anyPositionSchema, 'an object', { required: true })
  position!: object;

  @IntField(0, MAX_SEATS - 1, { required: true, description: 'The seat in turn.' })
  seat!: number;

  @IntField(LOWEST_THROW, HIGHEST_THROW, {
    description: 'What that seat has thrown. Leave it out if it is still to throw.',
  })
  value?: number;
}

/** Named after their rulesets, by which Swagger UI fills in the path. */
export const ANALYSIS_EXAMPLES: Examples = {
  'hounds-and-jackals': {
    summary: 'For hounds-and-jackals: which bead should take a 2?',
    value: {
      position: {
        sides: [
          { waiting: 3, track: [4, 15], off: 0 },
          { waiting: 2, track: [1, 10, 25], off: 0 },
        ],
      },
      seat: 0,
      value: 2,
    },
  },
  hyena: {
    summary: 'For hyena: is the well worth paying for?',
    value: {
      position: {
        beads: [
          { role: 'mother', leg: 'outward', space: 74, tabas: 3 },
          { role: 'mother', leg: 'well', space: 80, tabas: 1 },
        ],
      },
      seat: 0,
      value: 4,
    },
  },
};

const figure = (description: string): TNumber => Type.Number({ description });
const chances = Type.Array(Type.Number({ minimum: 0, maximum: 1 }), {
  description: "Each seat's chance of winning, in seat order, if everyone plays like `bot:expert` from here.",
});

export const analysisSchema = object(
  {
    winProbability: chances,
    expectedTurns: Type.Array(nullable(Type.Number()), {
      description:
        'How many turns each seat needs on average to get home, counting a turn that has begun. It is 0 for a seat that is home, and null for one that is out.',
    }),
    moves: Type.Array(
      object(
        {
          move: anyMoveSchema,
          winProbability: figure("The mover's chance of winning after this move."),
          expectedTurns: figure(
            'How many turns the mover then needs on average to get home, counting this one.',
          ),
        },
        { title: 'RatedMove' },
      ),
      {
        description:
          'Every legal move, best first. It is empty until the seat has thrown. The figures for each seat assume that the best move is played.',
      },
    ),
  },
  { title: 'Analysis' },
);

const choiceSchema = object(
  {
    played: anyMoveSchema,
    best: anyMoveSchema,
    loss: figure('How much lower the chance of winning was with the move played than with the best one.'),
    grade: oneOf(GRADES),
  },
  { title: 'Choice', description: 'Present where there was more than one legal move, and no winner yet.' },
);

export const reviewSchema = object(
  {
    gameId: uuid(),
    seats: Type.Array(
      object(
        {
          seat: seatNumber(),
          luck: figure("The `luck` of all this seat's throws, added up."),
          loss: figure("The `loss` of all this seat's choices, added up."),
          choices: integer(0),
          accuracy: nullable(Type.Number(), 'The share of its choices graded `best`. Null if it had none.'),
        },
        { title: 'SeatReview' },
      ),
    ),
    moves: Type.Array(
      object(
        {
          seq: integer(1),
          seat: nullable(seatNumber()),
          type: text(),
          winProbability: chances,
          luck: Type.Optional(
            figure(
              "For a throw: how much it raised the thrower's chance of winning, compared with an average throw. Below 0 is bad luck.",
            ),
          ),
          choice: Type.Optional(choiceSchema),
        },
        { title: 'ReviewedEntry' },
      ),
      { description: 'One for each entry of the log.' },
    ),
  },
  { title: 'Review' },
);
