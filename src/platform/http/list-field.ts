import { applyDecorators } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { type TSchema, Type } from '@sinclair/typebox';
import { Transform } from 'class-transformer';
import { CustomField } from './fields';

/** A query parameter that takes several values, as in `status=waiting,active`. */
export const ListField = (
  item: TSchema,
  maxItems: number,
  each: string,
  description: string,
): PropertyDecorator =>
  applyDecorators(
    Transform(({ value }: { value?: string }) => value?.split(',').map((text) => text.trim())),
    CustomField(
      Type.Array(item, { minItems: 1, maxItems }),
      `1 to ${maxItems} values with commas between them, each ${each}`,
      { description },
    ),
    // Without this, a generated client would repeat the parameter for each value.
    ApiProperty({ type: String, explode: false } as ApiPropertyOptions),
  );
