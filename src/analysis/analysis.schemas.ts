import { type TNumber, Type } from '@sinclair/typebox';
import { seatNumber } from '../engine/core/seat-schemas';
import { integer, nullable, object, oneOf, text, uuid } from '../platform/schema/shorthands';
import { GRADES } from '../solver/review';
import { anyMoveSchema } from '../rulesets/ruleset.schemas';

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
