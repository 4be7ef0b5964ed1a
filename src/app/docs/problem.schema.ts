import { Type } from '@sinclair/typebox';
import { PROBLEMS } from '../../platform/errors/problem';
import { integer, object, oneOf, text } from '../../platform/schema/shorthands';
import { anyLegalMoveSchema } from '../../rulesets/ruleset.schemas';

export const problemSchema = object(
  {
    type: text('Names the kind of problem; it follows from `code`.'),
    title: text(),
    status: integer(400, 599),
    detail: text('What is wrong, and how to correct the request.'),
    code: oneOf(Object.keys(PROBLEMS), {
      description: 'The kind of error. It never changes, so a program can rely on it.',
    }),
    requestId: text("The id of this request in the server's log."),
    errors: Type.Optional(
      Type.Array(
        object(
          {
            pointer: Type.Optional(text('A JSON Pointer into the body.')),
            parameter: Type.Optional(text('A path, query or header parameter.')),
            detail: text(),
          },
          { title: 'FieldError' },
        ),
        { description: 'With `validation-failed`: each field or parameter that is wrong.' },
      ),
    ),
    seq: Type.Optional(
      integer(
        0,
        undefined,
        "The game's `seq`. With `invalid-record`, the first bad entry, or 0 for the header.",
      ),
    ),
    reason: Type.Optional(
      text("With `illegal-move`: which rule forbids it, as a code from the ruleset's `reasons`."),
    ),
    legalMoves: Type.Optional(
      Type.Array(anyLegalMoveSchema, {
        description: 'With `illegal-move` and `ambiguous-move`: the moves that can be sent.',
      }),
    ),
    limit: Type.Optional(integer(0, undefined, 'With `too-large`: the limit, in bytes.')),
    accepted: Type.Optional(
      Type.Array(text(), {
        description: 'With `unsupported-media-type`: the content types that are accepted.',
      }),
    ),
    retryAfter: Type.Optional(integer(1, undefined, 'Seconds to wait, as in the Retry-After header.')),
  },
  { title: 'Problem', description: 'An error, as in RFC 9457.' },
);
