import { dropForwardedPorts, isInternal } from './proxies';

it.each([
  ['203.0.113.8:5001', '203.0.113.8'],
  ['[2001:db8::1]:443, 10.0.0.1:80', '2001:db8::1, 10.0.0.1'],
  ['2001:db8::1:443', '2001:db8::1:443'],
  ['::ffff:203.0.113.8', '::ffff:203.0.113.8'],
])('X-Forwarded-For: %s is read as %s', (sent, read) => {
  const headers = { 'x-forwarded-for': sent };
  dropForwardedPorts({ headers }, {}, () => {});
  expect(headers['x-forwarded-for']).toBe(read);
});

it.each([
  ['::1', true],
  ['::ffff:172.18.0.2', true],
  ['fd00::7', true],
  ['203.0.113.8', false],
  ['::ffff:203.0.113.8', false],
  ['2001:db8::1', false],
])('a direct request from %s is internal: %s', (remoteAddress, expected) => {
  expect(isInternal({ headers: {}, socket: { remoteAddress } })).toBe(expected);
});
