export interface Schema {
  title?: string;
  items?: Schema;
  oneOf?: Schema[];
  anyOf?: Schema[];
}

/** Swagger UI's `plainName` calls every object "object". This names the members of a union or a list by their titles. */
export function typeName(schema: Schema, plainName: (schema: Schema) => string): string {
  const memberName = (member: Schema): string => member.title ?? typeName(member, plainName);
  const members = schema.oneOf ?? schema.anyOf;
  if (members) return members.map(memberName).join(' | ');
  return schema.items ? `array<${memberName(schema.items)}>` : plainName(schema);
}
