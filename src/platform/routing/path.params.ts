import { setImmediate } from 'node:timers/promises';
import { ApiParam, type ApiParamOptions } from '@nestjs/swagger';
import { Type } from '@sinclair/typebox';
import { isUUID } from 'class-validator';
import { invalidParameter, Problem } from '../errors/problem';
import { MAX_INT32 } from '../http/fields';
import { integer, uuid, UUID_SOURCE } from '../schema/shorthands';
import { documentedParameter, type TrackedRequest } from './request';
import { ACT_AS } from './route-policy';

/** A part of the path, as `parse` reads it. */
export const pathParameter = <T>(
  docs: ApiParamOptions,
  parse: (text: string, request: TrackedRequest) => T,
): ParameterDecorator =>
  documentedParameter([ApiParam(docs)], async (request) => {
    try {
      return parse(String(request.params[docs.name]), request);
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

export const PLAYER_ID = "a player's UUID, or me";

export const playerIdSchema = Type.String({ pattern: `^(me|${UUID_SOURCE.replaceAll('a-f', 'a-fA-F')})$` });

/** The id that `me` stands for in the parameter `name`. */
export function idOfMe(name: string, { requester }: TrackedRequest): string {
  if (requester.isTrusted)
    throw invalidParameter(
      name,
      `is me, but the operator is no player: give a player's id, or outside /v1/admin add the header "${ACT_AS}: ID"`,
    );
  // Someone who sent no token is known only by an address.
  if (!isUUID(requester.caller, 'loose'))
    throw new Problem('unauthenticated', `${name} is me, which needs "Authorization: Bearer TOKEN"`);
  return requester.caller;
}

/** Where a route takes a player's id, it takes `me` too. */
function idIn(name: string, text: string, request: TrackedRequest): string {
  const isOfPlayer = (): boolean =>
    new RegExp(`/(players|blocks|versus)/:${name}\\b`).test((request.route as { path: string }).path);
  return text.toLowerCase() === 'me' && isOfPlayer() ? idOfMe(name, request) : uuidIn(name, text);
}

export const IdParam = (description: string, name = 'id', schema = uuid()): ParameterDecorator =>
  pathParameter({ name, description, schema }, (id, request) => idIn(name, id, request));

/** For a route that a player may call, so that its contract offers `me`. */
export const PlayerIdParam = (whose: string, name = 'id'): ParameterDecorator =>
  IdParam(`${whose} id, or \`me\`.`, name, playerIdSchema);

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
