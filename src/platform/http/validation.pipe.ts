import {
  type ArgumentMetadata,
  type PipeTransform,
  type ValidationError,
  ValidationPipe,
} from '@nestjs/common';
import { getMetadataStorage } from 'class-validator';
import { invalidParameter, pointerTo, type Problem, validationFailed } from '../errors/problem';
import { isJsonObject } from '../text/json-text';
import { FROM_QUERY } from './fields';

const MAX_ERRORS = 20;

/** A field's dotted path, and a sentence about it that begins with that path. */
type Complaint = [path: string, detail: string];

/** A DTO's fields, those of its base classes first. */
function namesIn(dto: unknown): string[] {
  if (typeof dto !== 'function') return [];
  const rules = getMetadataStorage().getTargetValidationMetadatas(dto, '', true, false);
  return [...new Set([...namesIn(Object.getPrototypeOf(dto)), ...rules.map((rule) => rule.propertyName)])];
}

const unknownName = (path: string, dto: unknown): Complaint => [
  path,
  `${path} is not known here, where the names are: ${namesIn(dto).join(', ') || 'none'}`,
];

/** Unknown names and nested fields come first, as they were sent, and then this object's own fields. */
function complaintsFrom(errors: ValidationError[], prefix = ''): Complaint[] {
  const asSent = new Map(
    Object.keys(errors[0]?.target ?? {}).map((name): [string, Complaint[]] => [name, []]),
  );
  const own: Complaint[] = [];
  for (const { property, constraints = {}, children = [], target } of errors) {
    const [message] = Object.values(constraints);
    if (constraints.whitelistValidation)
      asSent.set(property, [unknownName(prefix + property, target?.constructor)]);
    else if (message) own.push([prefix + property, prefix + message]);
    else asSent.set(property, complaintsFrom(children, `${prefix}${property}.`));
  }
  return [...[...asSent.values()].flat(), ...own];
}

/** Names such as `constructor` and `toString`, at any depth, which the stock pipe would drop in silence. */
function reservedNamesIn(value: unknown, prefix = ''): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    name in Object.prototype || name === 'prototype'
      ? prefix + name
      : reservedNamesIn(inner, `${prefix}${name}.`),
  );
}

function refusal(place: 'body' | 'query', complaints: Complaint[]): Problem {
  return validationFailed(
    complaints
      .slice(0, MAX_ERRORS)
      .map(([path, detail]) =>
        place === 'body' ? { pointer: pointerTo(path), detail } : { parameter: path, detail },
      ),
  );
}

function givenParameters(query: object): object {
  // jQuery adds `_` to defeat caches.
  const given = Object.entries(query).filter(([name]) => name !== '_');
  const [repeated] = given.find(([, text]) => typeof text !== 'string') ?? [];
  if (repeated !== undefined) throw invalidParameter(repeated, 'is repeated: give it once');
  return Object.fromEntries(given);
}

/** Refuses, by name, what was sent to a handler that takes no body or no query. */
export function refuseAny(place: 'body' | 'query', sent: object): void {
  const names = Object.keys(place === 'query' ? givenParameters(sent) : sent);
  if (names.length > 0)
    throw refusal(
      place,
      names.map((name) => unknownName(name, undefined)),
    );
}

/** Nest's ValidationPipe for the body or for the query: it ignores no name, and answers with a problem. */
class StrictValidationPipe extends ValidationPipe {
  constructor(private readonly place: 'body' | 'query') {
    super({
      transform: true,
      transformOptions: place === 'query' ? { groups: [FROM_QUERY] } : undefined,
      whitelist: true,
      forbidNonWhitelisted: true,
      stopAtFirstError: true,
      validationError: { target: true },
      exceptionFactory: (errors) => refusal(place, complaintsFrom(errors)),
    });
  }

  override async transform(value: unknown, metadata: ArgumentMetadata): Promise<unknown> {
    if (!this.toValidate(metadata) || !isJsonObject(value)) return super.transform(value, metadata);
    const given = this.place === 'query' ? givenParameters(value) : value;
    const reserved = reservedNamesIn(given).map((path): Complaint =>
      path.includes('.') ? [path, `${path} is not a known field`] : unknownName(path, metadata.metatype),
    );
    if (reserved.length > 0) throw refusal(this.place, reserved);
    return super.transform(given, metadata);
  }
}

/** Checks every body and query. Nest calls it for each parameter, so it is one pipe, and waits only where it must. */
export class InputPipe implements PipeTransform {
  private readonly pipes = {
    body: new StrictValidationPipe('body'),
    query: new StrictValidationPipe('query'),
  };

  transform(value: unknown, metadata: ArgumentMetadata): unknown {
    if (metadata.type !== 'body' && metadata.type !== 'query') return value;
    return this.pipes[metadata.type].transform(value, metadata);
  }
}
