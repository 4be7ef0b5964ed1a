import { Type } from '@sinclair/typebox';
import { merged, mergedObject } from './merge';
import { integer, nullable, object, oneOf, text, uuid } from './shorthands';

const json = (schema) => JSON.parse(JSON.stringify(schema));
const named = object({ a: integer(0, 1) }, { title: 'Named' });

it.each([
  ['equal schemas, with their name', [named, { ...named }], named],
  ['ranges', [integer(1, 30), integer(0, 20)], integer(0, 30)],
  ['a range with an open one', [integer(1, 30), integer(2)], integer(1)],
  ['lists of values', [oneOf(['a', 'b']), oneOf(['b', 'c'])], oneOf(['a', 'b', 'c'])],
  ['a list of values with free text', [oneOf(['a']), text()], text()],
  ['a format with free text', [uuid(), text()], text()],
  ['null with a range', [nullable(integer(0, 1)), integer(0, 7)], nullable(integer(0, 7))],
  ['null with a named object', [nullable(named), named], nullable(named)],
  ['descriptions', [text('One.'), text('Two.'), text('One.')], text('One. Two.')],
  ['different types', [integer(0), text()], { anyOf: [integer(0), text()] }],
  [
    'arrays',
    [Type.Array(integer(0, 1), { minItems: 2, maxItems: 2 }), Type.Array(integer(3, 4), { maxItems: 8 })],
    Type.Array(integer(0, 4), { maxItems: 8 }),
  ],
  [
    'different objects, under no name',
    [named, object({ a: integer(0, 5), b: text() }, { title: 'Other' })],
    object({ a: integer(0, 5), b: Type.Optional(text()) }),
  ],
])('merges %s', (_what, schemas, expected) => {
  expect(json(merged(schemas))).toEqual(json(expected));
});

it('requires only the fields that every object requires', () => {
  const objects = [
    object({ a: text(), b: text(), c: text() }),
    object({ a: text(), b: Type.Optional(text()), d: text() }),
  ];
  const { properties, required } = mergedObject(objects);
  expect([Object.keys(properties), required]).toEqual([['a', 'b', 'c', 'd'], ['a']]);
});
