import {
  type ArgumentMetadata,
  type PipeTransform,
  type ValidationError,
  ValidationPipe,
} from '@nestjs/common';
import { getMetadataStorage, type ValidatorOptions } from 'class-validator';
import { invalidParameter, pointerTo, type Problem, validationFailed } from '../errors/problem';
import { isJsonObject } from '../text/json-text';
import { type DtoClass, fieldsOf } from './dto-schema';
import { FROM_QUERY } from './fields';

const MAX_ERRORS = 20;

const PLACES = [
  ['query', 'body', 'belongs in the JSON body, not in the URL'],
  ['body', 'query', "belongs in the URL's query, not in the body"],
] as const;

/** A field's dotted path, and a sentence about it that begins with that path. */
type Complaint = [path: string, detail: string];

/** A DTO's fields, those of its base classes first. */
function namesIn(dto: unknown): string[] {
  if (typeof dto !== 'function') return [];
  const rules = getMetadataStorage().getTargetValidationMetadatas(dto, '', true, false);
  return [...new Set([...namesIn(Object.getPrototypeOf(dto)), ...rules.map((rule) => rule.propertyName)])];
}

const OTHER_PAGING = /^(page|offset|skip|start|per_?page|page_?(size|number|token))$/i;

function unknownName(path: string, dto: unknown): Complaint {
  const names = namesIn(dto);
  return [
    path,
    OTHER_PAGING.test(path) && names.includes('cursor')
      ? `${path} is not known here: limit sets a page's size, and for the next page, send the answer's nextCursor as cursor`
      : `${path} is not known here, where the names are: ${names.join(', ') || 'none'}`,
  ];
}

/** Lists unknown names and faults in nested objects first, in the order sent, and then this object's own faults. */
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

const keysIn = (value: unknown): string[] =>
  isJsonObject(value) ? Object.entries(value).flatMap(([name, inner]) => [name, ...keysIn(inner)]) : [];

function refusal(place: 'body' | 'query', complaints: Complaint[]): Problem {
  return validationFailed(
    complaints
      .slice(0, MAX_ERRORS)
      .map(([path, detail]) =>
        place === 'body' ? { pointer: pointerTo(path), detail } : { parameter: path, detail },
      ),
  );
}

/** The query without the DTO's parameters that were sent empty. */
function givenParameters(query: object, dto?: unknown): object {
  // jQuery adds `_` to defeat caches.
  const given = Object.entries(query).filter(
    ([name, text]) => name !== '_' && (text !== undefined || !namesIn(dto).includes(name)),
  );
  const [repeated] = given.find(([, text]) => Array.isArray(text)) ?? [];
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

/** Says where a name belongs, if a field of the body was put in the URL, or a parameter of the URL in the body. */
export function refuseMisplaced(
  sent: Record<'query' | 'body', unknown>,
  dtos: Partial<Record<'query' | 'body', DtoClass>>,
): void {
  for (const [wrong, right, advice] of PLACES) {
    const [given, dto] = [sent[wrong], dtos[right]];
    // A body of no declared type, such as a record, is for its handler to check.
    if (!dto || !isJsonObject(given) || dtos[wrong] === Object) continue;
    const names = fieldsOf(dto)
      .map(([name]) => name)
      .filter((name) => name in given && !namesIn(dtos[wrong]).includes(name));
    if (names.length > 0)
      throw refusal(
        wrong,
        names.map((name) => [name, `${name} ${advice}`]),
      );
  }
}

/** Nest's ValidationPipe for the body or for the query. It refuses every unknown name, and answers with a problem. */
class StrictValidationPipe extends ValidationPipe {
  constructor(private readonly place: 'body' | 'query') {
    super({
      transform: true,
      transformOptions: place === 'query' ? { groups: [FROM_QUERY] } : undefined,
      whitelist: true,
      forbidNonWhitelisted: true,
      always: true,
      stopAtFirstError: true,
      validationError: { target: true },
      exceptionFactory: (errors) => refusal(place, complaintsFrom(errors)),
    });
  }

  override async transform(value: unknown, metadata: ArgumentMetadata): Promise<unknown> {
    if (!this.toValidate(metadata) || !isJsonObject(value)) return super.transform(value, metadata);
    const given = this.place === 'query' ? givenParameters(value, metadata.metatype) : value;
    const reserved = reservedNamesIn(given).map((path): Complaint =>
      path.includes('.') ? [path, `${path} is not a known field`] : unknownName(path, metadata.metatype),
    );
    if (reserved.length > 0) throw refusal(this.place, reserved);
    return super.transform(given, metadata);
  }

  /** Only the rules of the fields that are there. A field whose rules were left out would be refused as unknown. */
  protected override validate(
    dto: object,
    options?: ValidatorOptions,
  ): Promise<ValidationError[]> | ValidationError[] {
    return super.validate(dto, { groups: keysIn(dto), ...options });
  }
}

/** Checks every body and query. Nest calls it for each of a handler's parameters, so it is one pipe and not two. */
export class InputPipe implements PipeTransform {
  private readonly body = new StrictValidationPipe('body');
  private readonly query = new StrictValidationPipe('query');
  /** By DTO, what an empty query comes to. Most moves have none, and checking it would cost as much as their body. */
  private readonly defaults = new Map<unknown, Promise<unknown>>();

  transform(value: unknown, metadata: ArgumentMetadata): unknown {
    if (metadata.type === 'body') return this.body.transform(value, metadata);
    if (metadata.type !== 'query') return value;
    if (!isJsonObject(value) || Object.keys(value).length > 0) return this.query.transform(value, metadata);
    if (!this.defaults.has(metadata.metatype))
      this.defaults.set(metadata.metatype, this.query.transform(value, metadata).then(Object.freeze));
    return this.defaults.get(metadata.metatype);
  }
}
