import type { ColumnOptions } from 'typeorm';

/**
 * Column options that read a `numeric` column as a JavaScript number. We use `numeric` where a value must come
 * back exactly, because a server's settings can make it round a float on output.
 */
export const EXACT_NUMBER: Pick<ColumnOptions, 'transformer'> = {
  transformer: { to: (value: unknown) => value, from: (text: string) => Number(text) },
};
