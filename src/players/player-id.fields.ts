import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { type DtoClass, fieldsOf } from '../platform/http/dto-schema';
import { CustomField } from '../platform/http/fields';
import { ListField } from '../platform/http/list-field';
import { idOfMe, PLAYER_ID, playerIdSchema } from '../platform/routing/path.params';
import type { TrackedRequest } from '../platform/routing/request';

// Filters that take players' ids. `RouteGuard` puts the caller's id in place of `me`, so no handler sees that word.

const LowerCase = (): PropertyDecorator =>
  Transform(({ value }: { value?: string | string[] }) =>
    Array.isArray(value) ? value.map((id) => id.toLowerCase()) : value?.toLowerCase(),
  );

export const PlayerIdField = (description: string): PropertyDecorator =>
  applyDecorators(CustomField(playerIdSchema, PLAYER_ID, { description }), LowerCase());

export const PlayerIdsField = (maxItems: number, description: string): PropertyDecorator =>
  applyDecorators(ListField(playerIdSchema, maxItems, PLAYER_ID, description), LowerCase());

export function resolveMe(request: TrackedRequest, dto: DtoClass): void {
  const fields = fieldsOf(dto).filter(([, { schema }]) => [schema, schema.items].includes(playerIdSchema));
  if (fields.length === 0) return;
  const { query } = request;
  for (const [name] of fields) {
    const text = query[name];
    if (typeof text === 'string')
      query[name] = text
        .split(',')
        .map((id) => (id.trim().toLowerCase() === 'me' ? idOfMe(name, request) : id))
        .join();
  }
  Object.defineProperty(request, 'query', { value: query });
}
