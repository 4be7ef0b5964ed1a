import type { OpenAPIObject } from '@nestjs/swagger';

// The parts of our own contract that this folder reads. They are narrower than OpenAPI's types, which allow a
// reference almost anywhere.

export interface Example {
  summary: string;
  description?: string;
  value: unknown;
}

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  description?: string;
  examples?: object;
  schema?: { default?: string | number | boolean; example?: string | number; enum?: string[] };
}

export type Content<E> = Record<string, { schema?: { $ref?: string }; examples?: Record<string, E> }>;

export interface Operation {
  operationId: string;
  summary?: string;
  description?: string;
  tags?: string[];
  security: Record<string, string[]>[];
  parameters: Parameter[];
  requestBody?: { content: Content<Example> };
  responses: Record<string, { content?: Content<{ $ref: string }> }>;
}

export interface Endpoint {
  method: string;
  path: string;
  operation: Operation;
}

export const endpointsOf = ({ paths }: Pick<OpenAPIObject, 'paths'>): Endpoint[] =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods as Record<string, Operation>).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path,
      operation,
    })),
  );

/** The name of the component that a `$ref` points to. */
export const nameIn = (reference = ''): string => reference.slice(reference.lastIndexOf('/') + 1);
