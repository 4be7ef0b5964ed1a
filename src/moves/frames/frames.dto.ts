import { type TSchema, Type } from '@sinclair/typebox';
import { LOOKS, YARDS } from '../../engine/core/board';
import { seatNumber } from '../../engine/core/seat-schemas';
import { OUTCOMES } from '../../engine/core/vocabulary';
import type { Frame } from '../../engine/frames/frames';
import { entrySchema } from '../../games/entry.schemas';
import { InviteField } from '../../games/games.dto';
import { lastThrowSchema, phaseSchema, resultSchema, statusSchema } from '../../games/games.schemas';
import { BoolField, IntField, MAX_INT32 } from '../../platform/http/fields';
import { PageQuery, pageSchema } from '../../platform/http/page';
import { integer, nullable, object, oneOf, text } from '../../platform/schema/shorthands';
import { LangField } from '../../rulesets/languages/languages.dto';
import { anyMoveSchema, anyPositionSchema } from '../../rulesets/ruleset.schemas';

export const FramesField = (): PropertyDecorator =>
  BoolField({
    description: 'If true, the answer also has `frames`, with a frame for each entry in `moves`.',
  });

export class ListFramesQuery extends PageQuery {
  @IntField(0, MAX_INT32, {
    description: 'Begin with the frame after this `seq`. By default, the list begins with frame 0.',
  })
  after?: number;

  @InviteField()
  invite?: string;

  @LangField()
  lang?: string;
}

const bySeat = (item: TSchema, description: string): TSchema =>
  Type.Array(item, { description: `One for each seat, in seat order. ${description}` });

const yard = oneOf(YARDS, {
  title: 'YardName',
  description: 'A place beside the track, where pieces wait or end up.',
});

const motions = Type.Array(
  object(
    {
      seat: seatNumber(),
      pieceId: text('The `id` of the piece that moves.'),
      path: Type.Array(
        object({ space: Type.Optional(integer(0)), yard: Type.Optional(yard) }, { title: 'Stop' }),
        {
          description:
            'Every place that the piece passes, starting where it stood. Where two in a row are not neighbours, it crosses a bridge or leaps.',
        },
      ),
    },
    { title: 'Motion' },
  ),
  { description: "Every piece that moves: the mover's first, and then any that it catches." },
);

const piece = object(
  {
    id: text('Stays the same through the game, whichever frame you begin with.'),
    seat: seatNumber(),
    kind: text('What the rules call it, such as `bead`, `mother` or `hyena`.'),
    look: oneOf(LOOKS, { description: 'How to draw it.' }),
    space: nullable(integer(0)),
    yard: nullable(yard, 'Where it is when `space` is null.'),
  },
  { title: 'Piece' },
);

export const frameSchema = Type.Unsafe<Frame>(
  object(
    {
      seq: integer(
        0,
        undefined,
        'The `seq` of the entry that this frame shows. Frame 0 shows the game before any entry.',
      ),
      seat: nullable(seatNumber(), "The entry's seat."),
      type: nullable(text(), "The entry's type."),
      entry: nullable(entrySchema, 'The entry, as the log has it. Null in frame 0.'),
      text: text(
        'What happened, in the language of `lang`. A name may be wrapped in the invisible marks U+2068 and U+2069, so that a right-to-left name does not reorder the sentence.',
      ),
      reason: nullable(text(), "Why the seat had to pass: a code among the ruleset's `reasons`."),
      status: statusSchema,
      turn: nullable(object({ seat: seatNumber(), phase: phaseSchema }, { title: 'FrameTurn' })),
      lastThrow: lastThrowSchema,
      winner: nullable(seatNumber()),
      result: nullable(resultSchema),
      position: anyPositionSchema,
      pieces: Type.Array(piece),
      names: bySeat(
        nullable(text()),
        'The name that `text` uses for it. No two are the same, and an empty seat has null.',
      ),
      captions: bySeat(text(), 'How it is doing, in a few words.'),
      counters: bySeat(integer(0), 'How many counters it holds, such as tabas in Hyena.'),
      outcomes: bySeat(nullable(oneOf(OUTCOMES)), 'Null until it is home or out.'),
      playing: bySeat(Type.Boolean(), 'Whether it still takes turns.'),
      motions,
      choices: Type.Array(
        object(
          {
            move: anyMoveSchema,
            label: text(),
            motions,
            reason: Type.Optional(
              text("On a pass, why the throw cannot be used: a code among the ruleset's `reasons`."),
            ),
          },
          { title: 'FrameChoice' },
        ),
        {
          description: 'The moves to offer, when the seat in turn has more than one.',
        },
      ),
    },
    {
      title: 'Frame',
      description:
        'What to show after one entry of the log: the pieces, how they moved, and a sentence about it.',
    },
  ),
);

export const framePageSchema = pageSchema('FramePage', frameSchema);
