import {
  applyDecorators,
  HttpCode,
  RequestMapping,
  RequestMethod,
  SetMetadata,
  UseInterceptors,
} from '@nestjs/common';
import { ApiBody, ApiHeader, ApiOperation, ApiQuery, ApiResponse } from '@nestjs/swagger';
import type { TSchema } from '@sinclair/typebox';
import { type ProblemCode, PROBLEMS } from '../errors/problem';
import { fieldsOf, schemaOfDto, schemaOfField } from '../http/dto-schema';
import { integer, text, uuid } from '../schema/shorthands';
import {
  type Access,
  ACT_AS,
  AUDIENCES,
  type Auth,
  DEFAULT_ACCESS,
  inputsOf,
  METHODS_WITH_BODY,
  ROUTE_ACCESS,
  securityOf,
} from './route-policy';
import { ScheduleInterceptor } from './scheduling';

export type Examples = Record<string, { summary: string; value: object }>;

interface Answer {
  status?: number;
  description: string;
  schema?: TSchema;
  mediaType?: string;
  headers?: Record<string, string>;
}

export interface RouteSpec extends Partial<Access> {
  id: string;
  summary: string;
  description?: string;
  auth: Auth;

  /** Of the `@Body()`. */
  examples?: Examples;
  /** Documents the body more exactly than its DTO can. */
  bodySchema?: TSchema;
  answer: Answer;
  otherAnswers?: Answer[];
  /** Those that its method, `auth` and `cost` do not already imply. */
  errors?: ProblemCode[];
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

const RETRY_AFTER = { 'Retry-After': { description: 'Seconds to wait.', schema: integer(1) as object } };
const ERROR_HEADERS: Record<number, Record<string, object> | undefined> = {
  401: { 'WWW-Authenticate': { schema: text() } },
  429: RETRY_AFTER,
  503: RETRY_AFTER,
};

/** Not a security scheme, because some generated clients would fill it with the token. */
const ACT_AS_HEADER = ApiHeader({
  name: ACT_AS,
  required: false,
  description:
    'For the operator only: the id of the player to act as, when the bearer token is an admin key.',
  schema: uuid(),
});

function describeAnswer({
  status = 200,
  description,
  schema,
  mediaType = 'application/json',
  headers = {},
}: Answer): MethodDecorator {
  const described = Object.entries(headers).map(
    ([name, about]) => [name, { description: about, schema: text() }] as const,
  );
  return ApiResponse({
    status,
    description,
    ...(schema && { content: { [mediaType]: { schema: schema } } }),
    ...(described.length > 0 && { headers: Object.fromEntries(described) }),
  });
}

function describeErrors(codes: ProblemCode[]): MethodDecorator[] {
  const statuses = [...new Set(codes.map((code) => PROBLEMS[code][0]))];
  return statuses.map((status) =>
    ApiResponse({
      status,
      description: [...new Set(codes)]
        .filter((code) => PROBLEMS[code][0] === status)
        .map((code) => `\`${code}\`: ${PROBLEMS[code][1]}.`)
        .join('\n\n'),
      content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
      headers: ERROR_HEADERS[status],
    }),
  );
}

/** Documents the handler's `@Query()` and `@Body()` from the fields of their DTOs. */
const describeInputs =
  ({ examples, bodySchema }: RouteSpec): MethodDecorator =>
  (controller, method, descriptor) => {
    const { query, body } = inputsOf(controller, method);
    const docs = (query ? fieldsOf(query) : []).map(([name, { description, ...spec }]): MethodDecorator =>
      ApiQuery({
        name,
        description,
        required: Boolean(spec.required),
        schema: schemaOfField(spec) as object,
      }),
    );
    if (body && (bodySchema || fieldsOf(body).length > 0)) {
      const required = Boolean(bodySchema) || fieldsOf(body).some(([, spec]) => spec.required);
      docs.push(ApiBody({ schema: (bodySchema ?? schemaOfDto(body)) as object, examples, required }));
    }
    applyDecorators(...docs)(controller, method, descriptor);
  };

/** Declares a route, who may call it, and its documentation, in one place. */
export function Route(method: Method, path: string, spec: RouteSpec): MethodDecorator {
  const access: Access = { ...DEFAULT_ACCESS, ...spec };
  const { auth, cost, isQuick } = access;
  const errors: ProblemCode[] = ['malformed-request', ...(spec.errors ?? []), 'internal'];
  if (cost !== 'free') errors.push('validation-failed', 'unavailable');
  if (cost !== 'free' || !isQuick) errors.push('rate-limited');
  if (auth !== 'none') errors.push('unauthenticated', 'not-allowed', 'banned');
  if (METHODS_WITH_BODY.includes(method)) errors.push('too-large', 'unsupported-media-type');
  if (path.includes(':')) errors.push('not-found');

  return applyDecorators(
    RequestMapping({ path, method: RequestMethod[method] }),
    HttpCode(spec.answer.status ?? 200),
    SetMetadata(ROUTE_ACCESS, access),
    // Not a global interceptor, which would cost every move.
    ...(isQuick ? [] : [UseInterceptors(ScheduleInterceptor)]),
    describeInputs(spec),
    ...('player' in AUDIENCES[auth] ? [ACT_AS_HEADER] : []),
    ApiOperation({
      operationId: spec.id,
      summary: spec.summary,
      description: spec.description,
      // Postman imports the first way in, and someone who is signing up has no token yet.
      security: auth === 'open' ? securityOf(auth).reverse() : securityOf(auth),
    }),
    ...[spec.answer, ...(spec.otherAnswers ?? [])].map(describeAnswer),
    ...describeErrors(errors),
  );
}

export const created = (description: string, schema: TSchema): Answer => ({
  status: 201,
  description,
  schema,
  headers: { Location: 'Where to read it again.' },
});
