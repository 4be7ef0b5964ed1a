import 'reflect-metadata';
import { UserError } from '../platform/errors/user-error';
import { simulate } from './simulate';
import { solve } from './solve';

const simulating = (id, flags) => () => simulate(id, { seats: 'expert,expert', games: '1', ...flags });
const solving = (id, options) => async () => solve(id, { options });

it.each([
  [solving('hyaena'), 'take one of hounds-and-jackals, hyena, '],
  [solving(undefined, '{}'), '--options needs a ruleset'],
  [solving('hyena', '{"toll":0}'), '"toll" in --options is not an option of Hyena, whose options are hunt, '],
  [solving('hyena', '{"wellToll":9}'), '"wellToll" in --options must be a whole number from 0 to 8'],
  [solving('hyena', '{wellToll:0}'), 'double quotes, which a shell may strip'],
  [solving('hyena', '[]'), '--options must be a JSON object'],
  [simulating('hyena', { seats: 'expert,me' }), '"me" in --seats must be one of random, casual, expert'],
  [simulating('hyena', { seats: 'expert' }), '--seats must come to 2 to 8 seats for Hyena, not 1'],
  [simulating('hyena', { games: '0' }), '--games must be a whole number from 1'],
  [simulating('hyena', { games: '1,000' }), 'not "1,000"'],
  [simulating('hyena', { options: '{"firstSeat":2}' }), 'must be a seat from 0 to 1'],
])('a command refuses bad arguments in one line that says what is allowed (%#)', async (command, message) => {
  const error = await command().catch((thrown) => thrown);
  expect([error instanceof UserError, error.message]).toEqual([true, expect.stringContaining(message)]);
});
