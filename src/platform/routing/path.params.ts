import { setImmediate } from 'node:timers/promises';
import { ApiParam, type ApiParamOptions } from '@nestjs/swagger';
import { isUUID } from 'class-validator';
import { invalidParameter } from '../errors/problem';
import { MAX_INT32 } from '../http/fields';
import { integer, uuid } from '../schema/shorthands';
import { documentedParameter } from './request';

/** A part of the path, as `parse` reads it. */
export const pathParameter = <T>(docs: ApiParamOptions, parse: (text: string) => T): ParameterDecorator =>
  documentedParameter([ApiParam(docs)], async ({ params }) => {
    try {
      return parse(String(params[docs.name]));
    } catch (problem) {
      // Nest checks all parameters at once. Waiting lets an error in the body or query win, so the answer is always
      // the same.
      await setImmediate();
      throw problem;
    }
  });

export function uuidIn(name: string, text: string): string {
  if (!isUUID(text, 'loose')) throw invalidParameter(name, 'must be a UUID');
  return text.toLowerCase();
}

export const IdParam = (description: string, name = 'id'): ParameterDecorator =>
  pathParameter({ name, description, schema: uuid() }, (id) => uuidIn(name, id));

export function wholeNumberIn(name: string, text: string, max = MAX_INT32): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw invalidParameter(name, `must be a whole number from 0 to ${max}`);
}

export const SeqParam = (): ParameterDecorator =>
  pathParameter(
    {
      name: 'seq',
      description: "The entry's number in the log.",
      schema: { ...integer(0, MAX_INT32), example: 1 } as object,
    },
    (seq) => wholeNumberIn('seq', seq),
  );
