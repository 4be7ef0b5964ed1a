import { type SchemaOptions, type TObject, type TUnsafe, Type } from '@sinclair/typebox';
import { mergedObject } from './merge';
import { oneOf } from './shorthands';

/** The one kind of union that client generators agree on: a named branch for each value of one field. */
export const discriminated = <T>(
  field: string,
  branches: (readonly [value: string, schema: TObject])[],
  options: SchemaOptions,
): TUnsafe<T> =>
  Type.Unsafe<T>({
    ...options,
    oneOf: branches.map(([, schema]) => schema),
    discriminator: {
      propertyName: field,
      mapping: Object.fromEntries(
        branches.map(([value, { title }]) => [value, `#/components/schemas/${title}`]),
      ),
    },
  });

export const typesOf = ({ properties }: TObject): string[] => properties.type.enum as string[];

const pascalCase = (type: string): string =>
  type.replace(/(?:^|-)(\w)/g, (_match, letter: string) => letter.toUpperCase());

/**
 * A union told apart by `type`, in which objects that share a type share a branch. `branchOptions` gives a branch
 * its title, from a name such as `BearOff`.
 */
export function byType<T>(
  objects: readonly TObject[],
  branchOptions: (name: string) => SchemaOptions & { title: string },
  options: SchemaOptions,
): TUnsafe<T> {
  const branches = [...new Set(objects.flatMap(typesOf))].map((type) => {
    const sharers = objects
      .filter((schema) => typesOf(schema).includes(type))
      .map((schema) => Type.Object({ ...schema.properties, type: oneOf([type]) }));
    return [type, mergedObject(sharers, branchOptions(pascalCase(type)))] as const;
  });
  return discriminated('type', branches, options);
}
