import { Type } from '@sinclair/typebox';
import { CustomField, hasTextLength, isStorableText, testOf } from '../platform/http/fields';
import { isJsonObject } from '../platform/text/json-text';

const MAX_KEYS = 16;
const MAX_KEY_LENGTH = 40;
const MAX_VALUE_LENGTH = 500;

/** Room for the most metadata that there can be, with every character written as JSON escapes. */
export const CREATION_BODY_LIMIT = 128 * 1024;

const isPair = ([key, value]: [string, unknown]): boolean =>
  typeof value === 'string' &&
  hasTextLength(key, MAX_KEY_LENGTH) &&
  !key.includes(':') &&
  (value === '' || hasTextLength(value, MAX_VALUE_LENGTH)) &&
  isStorableText(`${key}:${value}`);

export const MetadataField = (): PropertyDecorator =>
  CustomField(
    Type.Unsafe({
      type: 'object',
      maxProperties: MAX_KEYS,
      additionalProperties: Type.String({ maxLength: MAX_VALUE_LENGTH }),
    }),
    `an object of up to ${MAX_KEYS} texts of up to ${MAX_VALUE_LENGTH} characters, under keys of 1 to ${MAX_KEY_LENGTH} characters without a colon`,
    {
      description: `Your own texts, under keys of up to ${MAX_KEY_LENGTH} characters without a colon. Whoever sees the game sees them, and a rematch keeps them.`,
    },
    (value) =>
      isJsonObject(value) && Object.keys(value).length <= MAX_KEYS && Object.entries(value).every(isPair),
  );

const filterSchema = Type.String({ pattern: '^[^:]+:', examples: ['round:2'] });
const isFilter = testOf(filterSchema);

export const MetadataFilterField = (): PropertyDecorator =>
  CustomField(
    filterSchema,
    'KEY:VALUE, such as round:2',
    { description: 'Only games with this `KEY:VALUE` in their metadata.' },
    (value) => isFilter(value) && isStorableText(value as string),
  );
