import { hash } from 'node:crypto';
import { RULESET_IDS } from '../../src/engine/rulesets/catalogue';
import { contract, misfit, operations } from '../support/contract';

// `node scripts/generate.js --check` holds that these are still what the service answers.

const { examples } = contract.components;
const nameIn = ({ $ref }) => $ref.split('/').pop();

const answers = operations.flatMap(({ operationId, path, method, responses }) =>
  Object.entries(responses).flatMap(([status, { description, content = {} }]) =>
    Object.entries(content).map(([type, media]) => ({
      name: `${operationId} ${status}`,
      status: Number(status),
      description,
      schema: ['paths', path, method, 'responses', status, 'content', type, 'schema'],
      shown: Object.values(media.examples ?? {}).map(nameIn),
    })),
  ),
);
const valuesOf = ({ shown }) => shown.map((name) => examples[name].value);

it('every answer has an example, and every example has an answer', () => {
  expect(answers.filter(({ shown }) => shown.length === 0).map(({ name }) => name)).toEqual([]);
  expect(new Set(answers.flatMap(({ shown }) => shown))).toEqual(new Set(Object.keys(examples)));
});

it('every example fits its schema, with no field left over', () => {
  const faults = answers.flatMap((answer) => valuesOf(answer).map((value) => misfit(answer.schema, value)));
  expect(faults.filter(Boolean)).toEqual([]);
});

it('an error shows each of the codes that it lists, with its own status', () => {
  for (const answer of answers.filter(({ status }) => status >= 400)) {
    const codes = answer.description.match(/(?<=^`)[\w-]+/gm);
    expect([answer.name, valuesOf(answer).map(({ status, code }) => [status, code])]).toEqual([
      answer.name,
      codes.map((code) => [answer.status, code]),
    ]);
  }
});

it('no example is longer than 6 KB, but for the whole board of each ruleset', () => {
  const long = Object.keys(examples).filter((name) => JSON.stringify(examples[name].value).length > 6000);
  expect(long.sort()).toEqual(RULESET_IDS.toSorted());
  for (const id of RULESET_IDS) expect(examples[id].value.board.spaces.length).toBeGreaterThan(50);
});

it('the examples agree with each other', () => {
  const { createPlayer, createGame, exportRecord, joinGame, getGame } = examples;
  expect(createGame.value.seats[0].player.id).toBe(createPlayer.value.id);
  expect(getGame.value.id).toBe(joinGame.value.id);
  const { seed, commitment } = exportRecord.value.dice;
  expect(hash('sha256', seed)).toBe(commitment);
});
