// Postman, Bruno and the docs put placeholders where a value belongs. A request that is refused for one is told just that.
import type { Request } from 'express';
import { type FieldError, Problem, type ProblemCode } from '../errors/problem';
import { ACT_AS } from '../routing/route-policy';

/** Such as `<uuid>`, `{{token}}`, `{id}` or `:id`. No token or key has such a form, so it is safe to repeat. */
const PLACEHOLDER = /^(?:bearer +)?(<[\w .-]{1,30}>|\{\{?\w{1,30}\}\}?|:[a-z]{1,30})(?:,|$)/i;

const ADVICE =
  'which is a placeholder: put a real value there, or leave out what is optional. In Postman or Bruno, import /postman.json, which fills them in';

function placeholderIn(value: unknown): string | undefined {
  if (typeof value === 'string') return PLACEHOLDER.exec(value)?.[1];
  if (typeof value !== 'object' || value === null || Buffer.isBuffer(value)) return undefined;
  return Object.values(value).map(placeholderIn).find(Boolean);
}

function complaintAbout(name: string, value: unknown): string | undefined {
  const placeholder = placeholderIn(value);
  return placeholder && `${name} holds ${placeholder}, ${ADVICE}`;
}

function explained(error: FieldError, request: Request): FieldError {
  const { parameter, pointer = '' } = error;
  const path = pointer.split('/').slice(1);
  const value = parameter
    ? (request.params?.[parameter] ?? request.query[parameter] ?? request.get(parameter))
    : path.reduce<unknown>((inner, name) => (inner as Record<string, unknown> | null)?.[name], request.body);
  return { ...error, detail: complaintAbout(parameter ?? path.join('.'), value) ?? error.detail };
}

/** What can bring about each refusal that names no field. */
function suspectsOf(code: ProblemCode, { headers, params, query, body }: Request): Record<string, unknown> {
  const actAs = { [ACT_AS]: headers[ACT_AS.toLowerCase()] };
  const { idToken } = (body ?? {}) as { idToken?: unknown };
  const suspects: Partial<Record<ProblemCode, Record<string, unknown>>> = {
    unauthenticated: { Authorization: headers.authorization, ...actAs, ticket: query.ticket, idToken },
    'not-allowed': actAs,
    'not-found': { ...params, invite: query.invite },
    'invalid-position': { 'the body': body as unknown },
  };
  return suspects[code] ?? {};
}

export function withPlaceholdersNamed(problem: Problem, request: Request): Problem {
  const { code, extras, status } = problem;
  if (extras.errors && code === 'validation-failed') {
    const errors = extras.errors.map((error) => explained(error, request));
    const placeholder = errors.find(({ detail }) => detail.endsWith(ADVICE));
    // The advice is long, and an import has placeholders everywhere.
    return placeholder ? new Problem(code, placeholder.detail, { errors }) : problem;
  }
  const complaint = Object.entries(suspectsOf(code, request))
    .map(([name, value]) => complaintAbout(name, value))
    .find(Boolean);
  return complaint ? new Problem(code, complaint, extras, status) : problem;
}
